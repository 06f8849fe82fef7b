import { describe, expect, test } from 'vitest';
import { RANKS, SUITS } from '../cards/card';
import { checkHand } from './check';
import { Piles } from './piles';
import { firstDealer, hash, shuffle } from './shuffle';
import { spell } from './witness';

const secret = 'c0ffee';
const entropy = ['9f3a', ''];
const pledge = { commitment: hash(secret), entropy };
const deck = RANKS.flatMap((rank) => SUITS.map((suit) => rank + suit));

/** A deal and one draw, with what the leader saw of them. */
function game(order = shuffle([...deck, ...deck], secret, entropy, 0)) {
  const dealer = firstDealer(secret, entropy);
  const leader = 1 - dealer;
  const dealt = order.slice(0, 26).filter((_, index) => index % 2 === 0);
  const saw = (step, stock, hand) => ({
    step,
    stock,
    discard: order[26],
    hands: [0, 1].map((seat) => (seat === leader ? spell(hand) : null)),
  });
  const record = {
    rules: { game: 'classic', jokers_per_deck: 0, direction: 'counterclockwise' },
    dealer,
    steps: [{ shuffle: order }, { seat: leader, action: { type: 'draw', from: 'stock' } }],
    fairness: { ...pledge, secrets: [secret] },
  };
  return { order, record, seen: [saw(1, 77, dealt), saw(2, 76, [...dealt, order[27]])] };
}

function exchanged(order, a, b) {
  expect(order[a]).not.toBe(order[b]);
  return order.with(a, order[b]).with(b, order[a]);
}

test('a shuffle is the one that sha256sum gives', () => {
  expect(shuffle(['Th', 'As', 'JK', '2c', '7d'], secret, entropy, 1)).toEqual(['As', 'Th', '7d', 'JK', '2c']);
});

describe('the check of a hand', () => {
  const { order, record, seen } = game();

  test('passes an honest one', () => expect(checkHand(record, 1, pledge, seen)).toBeNull());

  test.each([
    ['a dealt card', 0],
    ['the first discard', 26],
    ['a drawn card', 27],
  ])('notices %s that was not the one in the record', (_, index) => {
    expect(checkHand(record, 1, pledge, game(exchanged(order, index, 100)).seen)).toBe('cards');
  });

  test('notices a stacked pack, even if the record owns up to it', () => {
    const stacked = game(exchanged(order, 90, 100));
    expect(checkHand(stacked.record, 1, pledge, stacked.seen)).toBe('shuffle');
  });

  test('notices a fair shuffle of a doctored pack', () => {
    const doctored = game(shuffle([...deck, ...deck].with(5, 'As'), secret, entropy, 0));
    expect(checkHand(doctored.record, 1, pledge, doctored.seen)).toBe('shuffle');
  });

  test.each([
    ['secret', { secrets: ['c0ffef'] }],
    ['secret', { secrets: [] }],
    ['pledge', { commitment: hash('other'), secrets: ['other'] }],
    ['pledge', { entropy: ['9f3a', '1'] }],
  ])('blames the %s for %j', (fault, change) => {
    expect(checkHand({ ...record, fairness: { ...record.fairness, ...change } }, 1, pledge, seen)).toBe(
      fault,
    );
  });

  test('notices another dealer, a record cut short, and no record at all', () => {
    expect(checkHand({ ...record, dealer: 1 - record.dealer }, 1, pledge, seen)).toBe('shuffle');
    expect(checkHand({ ...record, steps: record.steps.slice(0, 1) }, 1, pledge, seen)).toBe('cards');
    expect(checkHand(null, 1, pledge, seen)).toBe('cards');
  });
});

describe('following the cards', () => {
  const step = (seat, type) => ({ seat, action: { type, from: 'stock' } });

  test('the buyer next in turn is served first, and a reshuffle may come in between', () => {
    const piles = new Piles(['2c', '3c', '4c', 'Qd', '9s'], 3, 1, 0);
    piles.discards.unshift('5h', '6h');
    const steps = [step(0, 'draw'), step(2, 'buy'), step(1, 'buy')];
    steps.forEach(({ seat, action }, index) => piles.move(seat, action, steps[index + 1]));
    piles.restock(piles.underTopDiscard);
    expect(piles.hands).toEqual([['2c', '5h'], ['3c', 'Qd', '9s'], ['4c']]);
  });

  test('an undo takes back a swap together with its play', () => {
    const piles = new Piles(['7h', '8h', 'Qd'], 1, 2, 0);
    piles.move(0, {
      type: 'swap',
      meld: 0,
      card: '7h',
      then: { type: 'lay_off', meld: 1, cards: ['JK', '8h'] },
    });
    expect(piles.hands).toEqual([[]]);
    piles.move(0, { type: 'undo' });
    expect(piles.hands).toEqual([['7h', '8h']]);
  });
});
