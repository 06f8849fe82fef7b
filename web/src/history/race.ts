import type { HandScore } from '../generated/protocol';

/** The points that each seat began the game with. */
export function startingPoints([first]: HandScore[]): number[] {
  return first ? first.totals.map((total, seat) => total - first.points[seat]!) : [];
}

/** For each seat, its total at the start and after each hand. */
export function pointRace(sheet: HandScore[]): number[][] {
  return startingPoints(sheet).map((start, seat) => [start, ...sheet.map((hand) => hand.totals[seat]!)]);
}
