import { afterEach, expect, test, vi } from 'vitest';
import { grouped, moved, sorted, stepped } from './arrangement';
import { Hand } from './hand.svelte';
import { loadHand, saveHand } from './saved';

/** "As 2d | 3c" is two groups. Ids count from 0. */
function groups(text) {
  let id = 0;
  return text.split(' | ').map((group) => group.split(' ').map((card) => ({ id: id++, card })));
}
const written = (groups) => groups.map((group) => group.map(({ card }) => card).join(' ')).join(' | ');

function holding(text) {
  const hand = new Hand();
  hand.restore({ groups: groups(text), selected: [], fresh: [], staged: [] });
  return hand;
}

afterEach(() => vi.unstubAllGlobals());

test('sorting puts aces high and wilds last', () => {
  const held = groups('As JK 3h 2s Ks 3s').flat();
  const wild = (card) => card === 'JK' || card[0] === '2';
  expect(written(sorted(held, 'suit', wild))).toBe('3s Ks As | 3h | JK 2s');
  expect(written(sorted(held, 'rank', wild))).toBe('3s 3h Ks As | JK 2s');
});

test('sorting by melds uses each twin once', () => {
  const melds = [
    ['5s', '5h', '5d'],
    ['5s', '6s'],
  ];
  expect(written(grouped(groups('Kc 5s 6s 5h 5s 5d').flat(), melds))).toBe('5s 5h 5d | 5s 6s | Kc');
});

test('cards move into a group or into one of their own', () => {
  const hand = groups('As 2s | 3s 4s');
  expect(written(moved(hand, [0, 1], { id: 2, side: 'after', apart: false }))).toBe('3s As 2s 4s');
  expect(written(moved(hand, [0], { id: 3, side: 'after', apart: true }))).toBe('2s | 3s 4s | As');
  expect(written(moved(hand, [0], { id: 0, side: 'after', apart: false }))).toBe('As 2s | 3s 4s');
});

test('a step passes one neighbour or crosses one gap', () => {
  const hand = groups('As 2s | 3s 4s');
  const step = (id, way) => written(moved(hand, [id], stepped(hand, [id], way)));
  expect([step(0, 1), step(1, 1), step(2, -1)]).toEqual(['2s As | 3s 4s', 'As | 2s 3s 4s', 'As 2s 3s | 4s']);
  expect(stepped(hand, [0], -1)).toBeNull();
});

test('a drawn card goes last, marked, and disturbs nothing', () => {
  const hand = holding('Ks 2d | 7h');
  hand.toggle(1);
  hand.follow(['2d', '3c', '7h', 'Ks'], [], false);
  expect(written(hand.groups)).toBe('Ks 2d | 7h 3c');
  expect(written([hand.selected])).toBe('2d');
  expect(written([hand.all.filter(({ id }) => hand.isFresh(id))])).toBe('3c');
});

test('the twin that was played leaves, and an undo puts it back', () => {
  const hand = holding('7h Ks | 7h 2d');
  hand.follow(['7h', 'Ks', '2d'], [hand.all[0]], false);
  expect(written(hand.groups)).toBe('Ks | 7h 2d');
  hand.follow(['7h', '7h', 'Ks', '2d'], [], true);
  expect(written(hand.groups)).toBe('7h Ks | 7h 2d');
});

test('a staged meld comes back when one of its cards is played from another device', () => {
  const hand = holding('5s 5h 5d Kc');
  hand.stage(1, { kind: 'set', held: hand.all.slice(0, 3), standsFor: [] });
  expect(written(hand.groups)).toBe('Kc');
  hand.follow(['5s', '5d', 'Kc'], [], false);
  expect(written(hand.groups)).toBe('5s 5d Kc');
});

test('a stored hand is read back for its own deal only, and a damaged one not at all', () => {
  let stored = null;
  vi.stubGlobal('localStorage', { getItem: () => stored, setItem: (_, text) => (stored = text) });
  const { saved } = holding('As 2s | 3s');
  saveHand('game', '1', saved);
  expect([loadHand('game', '1'), loadHand('game', '2')]).toEqual([saved, undefined]);
  stored = stored.replace('"id":1', '"id":0');
  expect(loadHand('game', '1')).toBeUndefined();
  stored = '[7,{"game":"game","deal":"1","groups":[[null]]}]';
  expect(loadHand('game', '1')).toBeUndefined();
});
