// The method of docs/fair-deals.md, written a second time so that the browser need not trust the server.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';

export function hash(text: string): string {
  return bytesToHex(sha256(utf8ToBytes(text)));
}

function byKey<Item>(items: Item[], key: (index: number) => string): Item[] {
  const keyed = items.map((item, index) => ({ item, key: hash(key(index)) }));
  return keyed.sort((a, b) => (a.key < b.key ? -1 : 1)).map(({ item }) => item);
}

/** The order of `cards` after a hand's shuffle number `index` (0 is the deal), top first. */
export function shuffle(cards: string[], secret: string, entropy: string[], index: number): string[] {
  return byKey([...cards].sort(), (position) => `${secret}:${entropy.join(',')}:${index}:${position}`);
}

export function firstDealer(secret: string, entropy: string[]): number {
  return byKey([...entropy.keys()], (seat) => `${secret}:${entropy.join(',')}:dealer:${seat}`)[0]!;
}
