import type { TableConnection } from '../connection/table.svelte';
import type { Level, TableInfo } from '../generated/protocol';
import { Refused, request } from '../lib/api';
import { boot } from '../lib/boot';
import { me } from '../lib/session.svelte';
import { order, takeSeat } from './commands';

/** What to do on reaching a table. With `bots`, they are seated and the game is started. */
export interface Arrival {
  sit: boolean;
  bots?: Level[];
}

const plans = new Map<string, Arrival>();
const loadedPath = location.pathname;
let bootUsed = false;

export function planArrival(code: string, arrival: Arrival): void {
  plans.set(code, arrival);
}

export function takeArrival(code: string): Arrival | undefined {
  const arrival = plans.get(code);
  plans.delete(code);
  return arrival;
}

export async function arrive(connection: TableConnection, { sit, bots }: Arrival): Promise<void> {
  if (!sit) return;
  // The server answers in order, so one round trip seats everyone.
  await Promise.all([
    connection.table?.you === null && takeSeat(connection),
    ...(bots ?? []).map((level) => order(connection, { type: 'add_bot', level })),
  ]);
  if (bots) await order(connection, { type: 'start' });
}

/** What anyone may know of a table before going in. */
export async function tableInfo(code: string): Promise<TableInfo> {
  const fresh = !bootUsed;
  bootUsed = true;
  if (fresh && boot.table?.code === code) return boot.table;
  // The server may have been given the code with something stuck to it.
  if (fresh && boot.table_error && loadedPath.endsWith(`/t/${code}`)) throw new Refused(boot.table_error);
  if (me()) return request('GET', `tables/${code}`);
  // Without a player, only the page itself can tell.
  location.reload();
  return new Promise(() => {});
}
