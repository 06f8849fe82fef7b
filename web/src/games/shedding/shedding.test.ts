import { expect, test } from 'vitest';
import { Hand } from '../../play/hand/hand.svelte';
import { withContractsPlayed } from './contracts';
import { playOption } from './options';
import { Staging } from './staging';

const meld = (kind, text) => ({ owner: 0, kind, cards: text.split(' ') });

test('after a hand, seats show the contract that was played', () => {
  const view = { hand_number: 2, result: {}, seats: [{ contract: 3 }, { contract: 1 }] };
  const sheet = [{ contracts: [1, 1] }, { contracts: [2, 1] }];
  expect(withContractsPlayed(view, sheet).seats).toEqual([{ contract: 2 }, { contract: 1 }]);
  expect(withContractsPlayed({ ...view, result: null }, sheet).seats).toEqual(view.seats);
});

test('a proposal fills the empty slots, and leaves the player’s own alone', () => {
  const hand = new Hand();
  hand.deal('5s 5h 5d JK 9s 9h 9d'.split(' '), (cards) => [cards]);
  const rules = { contracts: [{ sets: [3, 3], runs: [] }] };
  const staging = new Staging({ hand, rules, own: { contract: 1, down: false } });
  staging.fill(1, meld('set', '5s 5h JK'), hand.all);
  staging.fillEmpty([meld('set', '5s 5h 5d'), meld('set', '9s 9h 9d')]);
  expect(staging.action.melds.map(({ cards }) => cards.join(' '))).toEqual(['9s 9h 9d', '5s 5h JK']);
});

test('each place for a freed joker says what it would stand for, and shows only that meld', () => {
  const option = (then, kind, text, wilds) => {
    const outcome = [meld('run', '6h 7h 8h'), { ...meld(kind, text), wilds }];
    return playOption({ actions: [{ type: 'swap', meld: 0, card: '7h', then }], outcome }, () => 'Ben');
  };
  const wilds = [
    { index: 0, rank: '2', suit: 'c' },
    { index: 3, rank: '5', suit: 'c' },
  ];
  const low = option({ type: 'lay_off', end: 'low' }, 'run', 'JK 3c 4c JK', wilds);
  expect(low.words).toMatch(/^As 2♣.?, in Ben’s run$/);
  expect(low.melds).toHaveLength(1);
  expect(option({ type: 'lay_off', end: 'high' }, 'run', 'JK 3c 4c JK', wilds).words).toMatch(/^As 5♣/);
  const king = [{ index: 2, rank: 'K', suit: null }];
  expect(option({ type: 'meld' }, 'set', 'Ks Kd JK', king).words).toBe('As king, in a new meld');
});
