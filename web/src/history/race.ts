import type { HandScore } from '../generated/protocol';

/** For each seat, the contracts done at the start and after each hand. */
export function contractRace(sheet: HandScore[]): number[][] {
  return (sheet[0]?.contracts ?? []).map((first, seat) => [
    (first ?? 1) - 1,
    ...sheet.map(({ contracts, down }) => (contracts[seat] ?? 1) - (down[seat] ? 0 : 1)),
  ]);
}

/** The points that each seat began the game with. */
export function startingPoints([first]: HandScore[]): number[] {
  return first ? first.totals.map((total, seat) => total - first.points[seat]!) : [];
}

/** For each seat, its total at the start and after each hand. */
export function pointRace(sheet: HandScore[]): number[][] {
  return startingPoints(sheet).map((start, seat) => [start, ...sheet.map((hand) => hand.totals[seat]!)]);
}
