// Positions of Gin for `stage`, after the worked hand of its rules.
import { scene } from './scenes';

export const GIN = { game: 'gin', length: { points: 100 }, knock_limit: 10 };
export const OKLAHOMA = { game: 'gin', length: { points: 150 }, knock_limit: 'upcard', spade_doubles: 'on' };

const meld = (text) => ({ kind: text.slice(0, 3), cards: text.slice(4).split(' ') });
const MELDS = ['run 3h 4h 5h', 'set 9c 9d 9s', 'run Jc Qc Kc'].map(meld);
export const TEN_CARDS = '3h 4h 5h 9c 9d 9s Jc Qc Kc 7d';

/** Ann's turn, after she has drawn the king of diamonds. */
export function ginScene(changes = {}, names = ['Ann', 'Ben']) {
  const first = scene(
    `${TEN_CARDS} Kd`,
    names.map((name) => [name, null, 10]),
  );
  const gin = {
    wild_ranks: [],
    stock: 18,
    discard: '8s',
    upcard: '7s',
    knock_limit: 10,
    doubled: false,
    stock_only: false,
  };
  return { names, view: { ...first.view, ...gin, ...changes } };
}

export const KNOCK_WITH_7 = { type: 'declare', card: 'Kd', melds: MELDS };
export const ADVICE = {
  layout: { melds: MELDS, deadwood: ['7d', 'Kd'], points: 17 },
  declarations: [
    {
      card: 'Kd',
      layout: { melds: MELDS, deadwood: ['7d'], points: 7 },
      action: KNOCK_WITH_7,
      refusal: null,
    },
    {
      card: '9c',
      layout: { melds: [MELDS[0], MELDS[2]], deadwood: ['9d', '9s', '7d', 'Kd'], points: 35 },
      action: null,
      refusal: { code: 'too_much_deadwood', deadwood: 35, limit: 10 },
    },
  ],
};

/** Ann has knocked with 7, and Ben keeps 13 after his lay-offs. */
export const KNOCKED = {
  phase: 'hand_over',
  turn: null,
  waiting: [],
  hand: ['7d'],
  discard: 'Kd',
  melds: [
    ...['run 3h 4h 5h 6h 7h', 'set 9c 9d 9s 9h', 'run Jc Qc Kc'].map((text) => ({ owner: 0, ...meld(text) })),
    { owner: 1, ...meld('set Td Th Ts') },
  ],
  result: {
    out: 0,
    winner: 0,
    ending: 'knock',
    points: [6, 0],
    left: [['7d'], ['2d', '2s', 'Ac', '8c']],
    deadwood: [7, 13],
    laid_off: ['6h', '7h', '9h'],
    lines: [
      { seat: 0, code: 'opponent_deadwood', points: 13 },
      { seat: 0, code: 'own_deadwood', points: -7 },
    ],
  },
};

/** That hand has ended the game. */
export const WON = {
  ...KNOCKED,
  phase: 'game_over',
  seats: [
    { cards: 1, contract: null, score: 104, boxes: 4, down: true, place: 1 },
    { cards: 4, contract: null, score: 57, boxes: 2, down: true, place: 2 },
  ],
  final_score: {
    places: [1, 2],
    totals: [304, 107],
    bonuses: [
      { seat: 0, code: 'boxes', count: 4, points: 100 },
      { seat: 1, code: 'boxes', count: 2, points: 50 },
      { seat: 0, code: 'game', points: 100 },
    ],
  },
};
