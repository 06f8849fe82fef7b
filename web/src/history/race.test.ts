import { expect, test } from 'vitest';
import { pointRace } from './race';

const sheet = [
  { points: [0, 45], totals: [100, 45] },
  { points: [20, 0], totals: [120, 45] },
];

test('a race begins where each player started', () => {
  expect(pointRace(sheet)).toEqual([
    [100, 100, 120],
    [0, 45, 45],
  ]);
});
