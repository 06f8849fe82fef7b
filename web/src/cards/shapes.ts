import type { Rank, Suit } from './card';

/** Strokes in a box of 20 by 28. Drawn rather than typeset, so that "10" is as narrow as "9". */
export const RANK_STROKES: Record<Rank, string> = {
  A: 'M0 28L10 0L20 28M3.5 20H16.5',
  2: 'M1.5 7.5C1.5 2.5 5.5 0 10 0S18.5 2.5 18.5 7.5C18.5 15 2 19 1.5 28H19',
  3: 'M2 0H18L9 11C15 10.5 19 14 19 19.5S15 28 10 28C6 28 2.7 26.2 1.2 23',
  4: 'M15 28V0L0 20H20.5',
  5: 'M17.5 0H4L2.5 13C4.5 11 7 10 10 10C15.5 10 19 13.7 19 19S15 28 10 28C6 28 3 26.3 1.5 23.5',
  6: 'M16 1C8-2.2 1 3 1 16V19A9 9 0 0 0 19 19A9 8.5 0 0 0 1 19',
  7: 'M1 0H19C12 9 8.5 17 8 28',
  8: 'M10 12.6A7.5 6.3 0 0 0 10 0A7.5 6.3 0 0 0 10 12.6A9 7.7 0 0 1 10 28A9 7.7 0 0 1 10 12.6',
  9: 'M4 27C12 30.2 19 25 19 12V9A9 9 0 0 0 1 9A9 8.5 0 0 0 19 9',
  T: 'M-2.5 2.5L0.5 0V28M8.5 8C8.5-2.7 22 -2.7 22 8V20C22 30.7 8.5 30.7 8.5 20Z',
  J: 'M9 0H16.5V20C16.5 25.5 13.5 28 9.3 28S2 25.5 2 21',
  Q: 'M0.5 11C0.5-3.7 19.5-3.7 19.5 11V16C19.5 31 0.5 31 0.5 16ZM11 19.5L20.5 29.5',
  K: 'M2 0V28M18 0L2 18M8.5 11L19 28',
};

/** Outlines in a box of 20 by 20 around the origin. */
export const SUIT_SHAPES: Record<Suit, string> = {
  s: 'M0-10C3-5.5 9-2.5 9 2.4C9 7.4 3 8.2 1 4.6C1.2 7.4 2 8.8 3.6 10H-3.6C-2 8.8-1.2 7.4-1 4.6C-3 8.2-9 7.4-9 2.4C-9-2.5-3-5.5 0-10Z',
  h: 'M0 10C-3 5-9.5 1-9.5-4.2C-9.5-10.5-1.6-11.2 0-5.2C1.6-11.2 9.5-10.5 9.5-4.2C9.5 1 3 5 0 10Z',
  c: 'M-2.2-1.6A4.5 4.5 0 1 1 2.2-1.6A4.5 4.5 0 1 1 0.9 3.2C1 7 2 8.8 3.6 10H-3.6C-2 8.8-1 7-0.9 3.2A4.5 4.5 0 1 1-2.2-1.6Z',
  d: 'M0-10.5Q3.6-4.8 8.4 0Q3.6 4.8 0 10.5Q-3.6 4.8-8.4 0Q-3.6-4.8 0-10.5Z',
};

export const STAR = 'M0-10.5L2.9-3.7L10.3-3L4.7 1.9L6.4 9.1L0 5.3L-6.4 9.1L-4.7 1.9L-10.3-3L-2.9-3.7Z';

type Pip = readonly [x: number, y: number];
const pairs = (...rows: number[]): Pip[] => rows.flatMap((y) => [[-1, y] as const, [1, y] as const]);
const middle = (...rows: number[]): Pip[] => rows.map((y) => [0, y]);

/** Where the pips of a number card lie, from -1 to 1 each way. */
export const PIPS: Partial<Record<Rank, Pip[]>> = {
  2: middle(-1, 1),
  3: middle(-1, 0, 1),
  4: pairs(-1, 1),
  5: [...pairs(-1, 1), ...middle(0)],
  6: pairs(-1, 0, 1),
  7: [...pairs(-1, 0, 1), ...middle(-0.5)],
  8: [...pairs(-1, 0, 1), ...middle(-0.5, 0.5)],
  9: [...pairs(-1, -1 / 3, 1 / 3, 1), ...middle(0)],
  T: [...pairs(-1, -1 / 3, 1 / 3, 1), ...middle(-2 / 3, 2 / 3)],
};

/** J, O, K, E and R, one under the other, as strokes 11 wide. */
export const JOKER_LETTERS =
  'M9 0V8.5A3.7 3.7 0 0 1 1.6 8.5M5.5 18A5.2 6 0 0 0 5.5 30A5.2 6 0 0 0 5.5 18M1.5 36V48M10 36L1.5 44M5 41L10 48' +
  'M10 54H1.5V66H10M1.5 60H8M1.5 84V72H6A3.4 3.4 0 0 1 6 78.8H1.5M6 79L10 84';
