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
  hand.restore({ groups: groups(text) });
  return hand;
}

const cardsOf = (text) => text.split(' ');

/** The hand as a new page would read it back. */
function reloaded(hand) {
  const again = new Hand();
  again.restore(JSON.parse(JSON.stringify(hand.saved)));
  return again;
}

afterEach(() => vi.unstubAllGlobals());

test('sorting puts aces where the game has them, and wilds last', () => {
  const held = groups('As JK 3h 2s Ks 3s').flat();
  const order = { isWild: (card) => card === 'JK' || card[0] === '2', aceHigh: true };
  expect(written(sorted(held, 'suit', order))).toBe('3s Ks As | 3h | JK 2s');
  expect(written(sorted(held, 'rank', order))).toBe('3s 3h Ks As | JK 2s');
  expect(written(sorted(held, 'suit', { ...order, aceHigh: false }))).toBe('As 3s Ks | 3h | JK 2s');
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

test('a drawn card goes last, apart and marked, and disturbs nothing', () => {
  const hand = holding('Ks 2d | 7h');
  hand.toggle(1);
  hand.update(cardsOf('2d 3c 7h Ks'));
  expect(written(hand.groups)).toBe('Ks 2d | 7h | 3c');
  expect(written([hand.selected])).toBe('2d');
  expect(written([hand.all.filter(({ id }) => hand.isFresh(id))])).toBe('3c');
});

test('drawn cards lie together until the player makes a group of them', () => {
  const hand = holding('Ks 7h');
  hand.update(cardsOf('Ks 7h 3c'));
  hand.update(cardsOf('Ks 7h 3c 7d'));
  expect(written(hand.groups)).toBe('Ks 7h | 3c 7d');
  hand.move([hand.all[1]], { id: hand.all[3].id, side: 'after', apart: false });
  hand.update(cardsOf('Ks 7h 3c 7d As'));
  expect(written(hand.groups)).toBe('Ks | 3c 7d 7h | As');
});

test('grouping lets go of the cards, so that the next group does not swallow them', () => {
  const hand = holding('5s 9h 5h 9d Kc');
  for (const ids of [
    [0, 2],
    [1, 3],
  ]) {
    ids.forEach((id) => hand.toggle(id));
    hand.groupSelected();
  }
  expect(written(hand.groups)).toBe('5s 5h | 9h 9d | Kc');
  expect(hand.selected).toEqual([]);
});

test('the twin that was played leaves, and an undo puts it back', () => {
  const hand = holding('7h Ks | 7h 2d');
  hand.update(cardsOf('7h Ks 2d'), { played: [hand.all[0]] });
  expect(written(hand.groups)).toBe('Ks | 7h 2d');
  hand.update(cardsOf('7h 7h Ks 2d'), { undone: true });
  expect(written(hand.groups)).toBe('7h Ks | 7h 2d');
});

test('an undo returns groups to their places after a reload and a move, one play at a time', () => {
  let hand = holding('5s 5h 5d | Kc 4d 8h | 9s 9h 9d | 2c');
  hand.update(cardsOf('Kc 4d 8h 2c'));
  hand.update(cardsOf('Kc 8h 2c'));
  hand = reloaded(hand);
  hand.move([hand.all[2]], { id: hand.all[0].id, side: 'after', apart: true });
  expect(written(hand.groups)).toBe('Kc 8h | 2c');
  hand.update(cardsOf('Kc 8h 2c 4d'), { undone: true });
  expect(written(hand.groups)).toBe('Kc 4d 8h | 2c');
  hand.update(cardsOf('Kc 8h 2c 4d 5s 5h 5d 9s 9h 9d'), { undone: true });
  expect(written(hand.groups)).toBe('5s 5h 5d | Kc 4d 8h | 2c | 9s 9h 9d');
});

test('undoing a swap gives up the wild that it brought, and not its twin', () => {
  const hand = holding('JK 4c | 7h Kd');
  hand.update(cardsOf('JK JK 4c Kd'));
  hand.update(cardsOf('JK 4c 7h Kd'), { undone: true });
  expect(written(hand.groups)).toBe('JK 4c | 7h Kd');
});

test('once a turn is over, a played card’s twin is a new card', () => {
  const hand = holding('7h Ks');
  hand.update(['Ks']);
  hand.forgetPlayed();
  hand.update(['Ks', '7h'], { undone: true });
  expect(written(hand.groups)).toBe('Ks | 7h');
});

test('of twins, the loose one is offered first, and is the one that the clock discards', () => {
  const hand = holding('5s 5h 5d | Kc 9h 5s 3d Jd');
  expect(hand.loosestFirst().find(({ card }) => card === '5s').id).toBe(5);
  hand.update(cardsOf('5s 5h 5d Kc 9h 3d Jd'));
  expect(written(hand.groups)).toBe('5s 5h 5d | Kc 9h 3d Jd');
});

test('a staged meld comes back when one of its cards is played from another device', () => {
  const hand = holding('5s 5h 5d Kc');
  hand.stage(1, { kind: 'set', held: hand.all.slice(0, 3), standsFor: [] });
  expect(written(hand.groups)).toBe('Kc');
  hand.update(cardsOf('5s 5d Kc'));
  expect(written(hand.groups)).toBe('5s 5d Kc');
});

test('a stored hand is read back for its own deal only, and a damaged one not at all', () => {
  let stored = null;
  vi.stubGlobal('localStorage', { getItem: () => stored, setItem: (_, text) => (stored = text) });
  const { saved } = holding('As 2s | 3s');
  saveHand('game', '1', saved);
  expect([loadHand('game', '1'), loadHand('game', '2')]).toEqual([saved, undefined]);
  stored = stored.replace(',"played":[],"unplaced":[]', '');
  expect(stored).not.toContain('played');
  expect(loadHand('game', '1')).toEqual(saved);
  stored = stored.replace('"id":1', '"id":0');
  expect(loadHand('game', '1')).toBeUndefined();
  stored = '[7,{"game":"game","deal":"1","groups":[[null]]}]';
  expect(loadHand('game', '1')).toBeUndefined();
});
