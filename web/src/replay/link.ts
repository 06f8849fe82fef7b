import { url } from '../lib/url';

/** Where a replay opens: at a step of the record, or else at the deal of a hand; and through whose eyes. */
interface Position {
  hand?: number;
  step?: number;
  seat?: number | null;
}

export function replayUrl(game: string, position: Position = { hand: 1 }): string {
  const given = Object.entries(position).filter(([, value]) => value != null);
  return url(`games/${game}?${new URLSearchParams(given.map(([name, value]) => [name, String(value)]))}`);
}
