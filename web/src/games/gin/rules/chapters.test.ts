import { expect, test } from 'vitest';
import { chapters } from './chapters';

const standard = {
  game: 'gin',
  length: { points: 100 },
  knock_limit: 10,
  ace_upcard: 'gin_only',
  spade_doubles: 'off',
  gin_bonus: 25,
  undercut_bonus: 25,
  big_gin: 'off',
  box_bonus: 25,
  shutout: 'bonus',
  next_dealer: 'winner',
};
const lines = (change) => chapters({ ...standard, ...change }, standard).flatMap((chapter) => chapter.lines);
const houseRules = (change) => lines(change).flatMap((line) => (line.mark === 'house' ? line.text : []));
const text = (change) => JSON.stringify(lines(change));

test('the standard game has no house rule', () => expect(houseRules({})).toEqual([]));

test.each([
  [{ length: { points: 150 } }, 'first to reach 150'],
  [{ length: { hands: 3 } }, 'lasts 3 hands'],
  [{ length: 'one_hand' }, 'single hand'],
  [{ knock_limit: 5 }, 'counts 5 or less'],
  [{ knock_limit: 0 }, 'no deadwood at all'],
  [{ knock_limit: 'upcard' }, 'the hand’s upcard'],
  [{ spade_doubles: 'on' }, 'count twice'],
  [{ gin_bonus: 20 }, 'bonus of 20'],
  [{ undercut_bonus: 10 }, 'bonus of 10'],
  [{ big_gin: 31 }, 'earns 31'],
  [{ box_bonus: 20 }, 'box of 20'],
  [{ shutout: 'double' }, 'count twice'],
  [{ shutout: 'off' }, 'nothing more'],
  [{ next_dealer: 'loser' }, 'loses a hand'],
  [{ next_dealer: 'alternate' }, 'in turn'],
])('%j is told as one house rule', (change, words) => {
  expect(houseRules(change)).toEqual([expect.stringContaining(words)]);
});

test('what cannot come up is left out', () => {
  expect(text({})).not.toContain('an ace allows only gin');
  expect(text({ knock_limit: 'upcard' })).toContain('an ace allows only gin');
  expect(text({ knock_limit: 'upcard', ace_upcard: 'one' })).toContain('an ace sets it at 1');
  expect(text({ knock_limit: 0 })).not.toContain('undercut');
  expect(text({ length: { hands: 3 } })).not.toContain('shutout');
});
