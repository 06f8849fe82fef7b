import { expect, test } from 'vitest';
import { handAtStep, seenBy, turnStarts } from './frames';

test("a seat does not see another's card from the stock", () => {
  const events = [
    { type: 'drew', seat: 0, from: 'stock', card: 'As' },
    { type: 'drew', seat: 1, from: 'stock', card: 'Kd' },
    { type: 'drew', seat: 1, from: 'discard', card: '7h' },
  ];
  expect(seenBy(events, 0).map((event) => event.card)).toEqual(['As', null, '7h']);
  expect(seenBy(events, null)).toEqual(events);
});

test('a turn begins wherever it passes to another seat, in any game', () => {
  const frames = [1, 0, 0, 0, 1, 1, null].map((turn) => ({ view: { turn } }));
  expect(turnStarts(frames)).toEqual([0, 1, 4]);
});

test.each([
  [0, 1],
  [10, 1],
  [11, 2],
  [41, 5],
  [70, 7],
  [999, 7],
])('step %i is in hand %i', async (step, hand) => {
  const load = async (number) => ({
    hand_number: number,
    hands: 7,
    frames: [{ step: 10 * number - 9 }, { step: 10 * number }],
  });
  expect((await handAtStep(step, load)).hand_number).toBe(hand);
});
