import type { Card, Rank, Suit, View } from '../generated/protocol';

export type { Card, Rank, Suit };

export const JOKER: Card = 'JK';
export const RANKS = ['A', '2', '3', '4', '5', '6', '7', '8', '9', 'T', 'J', 'Q', 'K'] as const;
/** Black and red alternate, so that neighbours in a sorted hand are easy to tell apart. */
export const SUITS = ['s', 'h', 'c', 'd'] as const;

export function isWild({ wild_ranks = [] }: View, card: Card): boolean {
  return card === JOKER || wild_ranks.some((rank) => rank === card[0]);
}

/** The rank and suit of a card; `null` for a joker. */
export function faceOf(card: string): { rank: Rank; suit: Suit } | null {
  const rank = RANKS.find((rank) => rank === card[0]);
  const suit = SUITS.find((suit) => suit === card[1]);
  return rank && suit ? { rank, suit } : null;
}
