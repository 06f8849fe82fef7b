// The game that the other servers run: four seats of 13 cards draw and discard, with no melds and no end.

/** @typedef {{ id: number, rank: number, suit: string }} Card */
/** @typedef {{ hands: Card[][], pile: Card[], stock: Card[], seq: number }} Game */

export const SEATS = [0, 1, 2, 3];
export const HAND_SIZE = 13;
const PILE_SHOWN = 6;
const SUITS = ['spades', 'hearts', 'diamonds', 'clubs'];

/** The seat that makes this move, counted from 0. @param {number} move */
export const seatOf = (move) => Math.floor(move / 2) % SEATS.length;

/** @param {number} move */
export const isDiscard = (move) => move % 2 === 1;

/** @returns {Game} */
export function setup() {
  const ids = Array.from({ length: 104 }, (_, index) => (index * 37) % 104);
  const stock = ids.map((id) => ({ id, rank: (id % 13) + 1, suit: SUITS[Math.floor(id / 13) % 4] }));
  const hands = SEATS.map(() => stock.splice(0, HAND_SIZE));
  return { hands, pile: stock.splice(0, PILE_SHOWN), stock, seq: 0 };
}

/** Says whether it was legal. @param {Game} game @param {number} seat */
export function draw(game, seat) {
  if (seat !== seatOf(game.seq) || isDiscard(game.seq)) return false;
  if (game.stock.length === 0) game.stock = game.pile.splice(0, game.pile.length - PILE_SHOWN);
  game.hands[seat].push(/** @type {Card} */ (game.stock.pop()));
  game.seq += 1;
  return true;
}

/** Says whether it was legal. @param {Game} game @param {number} seat @param {number} index */
export function discard(game, seat, index) {
  if (seat !== seatOf(game.seq) || !isDiscard(game.seq) || !game.hands[seat][index]) return false;
  game.pile.push(game.hands[seat].splice(index, 1)[0]);
  game.seq += 1;
  return true;
}

/** About 1 kB as JSON. @param {Game} game @param {number} seat */
export function view(game, seat) {
  return {
    seq: game.seq,
    seat,
    turn: seatOf(game.seq),
    hand: game.hands[seat],
    pile: game.pile.slice(-PILE_SHOWN),
    stock: game.stock.length,
    players: game.hands.map((hand, seat) => ({
      seat,
      name: `player-${seat}`,
      cards: hand.length,
      score: 0,
      online: true,
    })),
  };
}
