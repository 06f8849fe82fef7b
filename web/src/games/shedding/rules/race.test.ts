import { expect, test } from 'vitest';
import { contractRace } from './race';

test('the race of contracts begins where each player started', () => {
  const sheet = [
    { contracts: [3, 1], down: [true, false] },
    { contracts: [4, 1], down: [true, true] },
  ];
  expect(contractRace(sheet)).toEqual([
    [2, 3, 4],
    [0, 0, 1],
  ]);
});
