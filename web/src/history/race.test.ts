import { expect, test } from 'vitest';
import { contractRace, pointRace } from './race';

const sheet = [
  { points: [0, 45], totals: [100, 45], contracts: [3, 1], down: [true, false] },
  { points: [20, 0], totals: [120, 45], contracts: [4, 1], down: [true, true] },
];

test('a race begins where each player started', () => {
  expect(contractRace(sheet)).toEqual([
    [2, 3, 4],
    [0, 0, 1],
  ]);
  expect(pointRace(sheet)).toEqual([
    [100, 100, 120],
    [0, 45, 45],
  ]);
});
