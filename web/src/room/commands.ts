import type { TableConnection } from '../connection/table.svelte';
import { newEntropy, noteEcho } from '../fairness/entropy';
import type { Command } from '../generated/protocol';
import { Refused } from '../lib/api';
import { explain } from '../lib/explain';
import { toast } from '../ui/toast.svelte';

/** Sends a command, and throws if it is refused. */
export async function order(connection: TableConnection, command: Command): Promise<void> {
  const answer = await connection.send(command);
  if (answer.type !== 'ack') throw new Refused(answer.code === 'offline' ? { code: 'unreachable' } : answer);
}

/** Sits down with this browser's part in the shuffle. The table must have been received. */
export async function takeSeat(connection: TableConnection): Promise<void> {
  const { commitment } = connection.table!;
  const entropy = newEntropy(commitment);
  await order(connection, { type: 'sit', entropy });
  const { you, seats } = connection.table!;
  const seat = you === null ? null : seats[you];
  if (seat) noteEcho(entropy, seat.entropy);
}

export function complain(failure: unknown): void {
  toast(explain(failure), 'bad');
}
