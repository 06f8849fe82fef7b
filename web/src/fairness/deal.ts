import { JOKER, RANKS, SUITS } from '../cards/card';
import type { RuleFacts, View } from '../generated/protocol';
import { range } from '../lib/range';

/** The cards that a game for this many players is played with. */
export function packOf({ packs }: RuleFacts, seats: number): string[] {
  const { decks, jokers } = packs.find((pack) => pack.seats === seats)!;
  const deck = RANKS.flatMap((rank) => SUITS.map((suit) => rank + suit));
  return [...range(1, decks).flatMap(() => deck), ...range(1, jokers).map(() => JOKER)];
}

/** Deals a shuffled pack by the game's pattern. `view` is the hand's first. */
export function deal(order: string[], { deal: pattern }: RuleFacts, view: View) {
  const seats = view.seats.length;
  const handSize = pattern.hand_sizes[(view.seats[0]?.contract ?? 1) - 1]!;
  const firstSeat = view.dealer + pattern.first_seat + seats;
  const dealt = order.slice(0, seats * handSize);
  return {
    hands: view.seats.map((_, seat) => dealt.filter((_, index) => (firstSeat + index) % seats === seat)),
    upcard: order[dealt.length]!,
    /** Top first. */
    stock: order.slice(dealt.length + 1),
  };
}
