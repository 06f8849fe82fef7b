import type { TableConnection } from '../connection/table.svelte';
import type { Command } from '../generated/protocol';
import { Refused } from '../lib/api';
import { explain } from '../lib/explain';
import { randomHex } from '../lib/random';
import { toast } from '../ui/toast.svelte';

export function newEntropy(): string {
  return randomHex(16);
}

/** Sends a command, and throws if it is refused. */
export async function order(connection: TableConnection, command: Command): Promise<void> {
  const answer = await connection.send(command);
  if (answer.type !== 'ack') throw new Refused(answer.code === 'offline' ? { code: 'unreachable' } : answer);
}

export function complain(failure: unknown): void {
  toast(explain(failure), 'bad');
}
