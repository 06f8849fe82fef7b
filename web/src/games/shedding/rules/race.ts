import type { HandScore } from '../../../generated/protocol';

/** For each seat, the contracts done at the start and after each hand. */
export function contractRace(sheet: HandScore[]): number[][] {
  return (sheet[0]?.contracts ?? []).map((first, seat) => [
    (first ?? 1) - 1,
    ...sheet.map(({ contracts, down }) => (contracts[seat] ?? 1) - (down[seat] ? 0 : 1)),
  ]);
}
