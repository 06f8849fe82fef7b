import type { Level, MadeTable, NewTable } from '../generated/protocol';
import { request } from '../lib/api';
import { boot } from '../lib/boot';
import { navigate } from '../lib/router.svelte';
import { chosenName, ensurePlayer } from '../lib/session.svelte';
import { load, save } from '../lib/storage';
import { planArrival } from '../room/arrival';
import { DEFAULT_GAME } from '../rules/families.svelte';

const KEY = 'host-key.v1';
const stored = load(KEY);

/** What stands in the host key's field. It is remembered once it has worked. */
export const hostKey = $state({ typed: typeof stored === 'string' ? stored : '' });

/** Makes a table and goes there. With `bots`, the cards are dealt at once. */
export async function makeTable(
  table: NewTable = { rules: { game: DEFAULT_GAME } },
  bots?: Level[],
): Promise<void> {
  await ensurePlayer();
  const host_key = boot.host_key_required ? hostKey.typed.trim() : undefined;
  const { code } = await request<MadeTable>('POST', 'tables', { ...table, host_key });
  save(KEY, host_key);
  planArrival(code, { sit: !!bots || chosenName() !== '', bots });
  navigate(`t/${code}`);
}
