import { faceOf, RANKS, SUITS, type Card } from '../../cards/card';

/** A card in the hand. The id tells twins apart, and exists only in this browser. */
export interface Held {
  id: number;
  card: Card;
}

/** The player's own order, in groups that are never empty. */
export type Groups = Held[][];

/** Beside the card `id`, either in its group or as a new group there. */
export interface Landing {
  id: number;
  side: 'before' | 'after';
  apart: boolean;
}

export function without(groups: Groups, ids: readonly number[]): Groups {
  return groups.map((group) => group.filter(({ id }) => !ids.includes(id))).filter((group) => group.length);
}

/** One held card for each of `cards` that is there, the earliest twin first; and the cards that are not. */
export function match(held: readonly Held[], cards: readonly Card[]): { found: Held[]; missing: Card[] } {
  const left = [...held];
  const found: Held[] = [];
  const missing: Card[] = [];
  for (const card of cards) {
    const index = left.findIndex((other) => other.card === card);
    if (index < 0) missing.push(card);
    else found.push(...left.splice(index, 1));
  }
  return { found, missing };
}

export function moved(groups: Groups, ids: readonly number[], to: Landing): Groups {
  const moving = groups.flat().filter(({ id }) => ids.includes(id));
  const stays = ({ id }: Held) => !ids.includes(id);
  if (!groups.flat().some(({ id }) => id === to.id)) return groups;
  return groups
    .flatMap((group) => {
      const index = group.findIndex(({ id }) => id === to.id);
      if (index < 0) return [group.filter(stays)];
      const cut = to.side === 'after' ? index + 1 : index;
      const parts = [group.slice(0, cut).filter(stays), moving, group.slice(cut).filter(stays)];
      return to.apart ? parts : [parts.flat()];
    })
    .filter((group) => group.length);
}

/** Where `ids` land one step to the left or right: past a neighbour, or across the gap into its group. */
export function stepped(groups: Groups, ids: readonly number[], way: -1 | 1): Landing | null {
  const all = groups.flat();
  const moves = ({ id }: Held) => ids.includes(id);
  const edge = way < 0 ? all.findIndex(moves) : all.findLastIndex(moves);
  const [first, next] = [all[edge], all[edge + way]];
  if (!first || !next) return null;
  const together = groups.some((group) => group.includes(first) && group.includes(next));
  return { id: next.id, side: together === way < 0 ? 'before' : 'after', apart: false };
}

const rankOf = ({ card }: Held) => RANKS.findIndex((rank) => rank === faceOf(card)?.rank);
const suitOf = ({ card }: Held) => SUITS.findIndex((suit) => suit === faceOf(card)?.suit);
/** The ace goes above the king. */
const heightOf = (held: Held) => rankOf(held) || RANKS.length;

/** Wilds come last, in a group of their own. By suit, each suit is a group. */
export function sorted(held: readonly Held[], by: 'suit' | 'rank', isWild: (card: Card) => boolean): Groups {
  const ordered = [...held].sort((a, b) => heightOf(a) - heightOf(b) || suitOf(a) - suitOf(b));
  const naturals = ordered.filter(({ card }) => !isWild(card));
  const groups =
    by === 'rank' ? [naturals] : SUITS.map((_, suit) => naturals.filter((one) => suitOf(one) === suit));
  return [...groups, ordered.filter(({ card }) => isWild(card))].filter((group) => group.length);
}

/** The given melds as groups, then all the other cards as one. */
export function grouped(held: readonly Held[], melds: readonly (readonly Card[])[]): Groups {
  let rest = [...held];
  const groups = melds.map((meld) => {
    const { found } = match(rest, meld);
    rest = rest.filter((one) => !found.includes(one));
    return found;
  });
  return [...groups, rest].filter((group) => group.length);
}

/** Cards to be shown rather than held: by suit, with jokers last. */
export function inOrder(cards: readonly Card[]): Card[] {
  const held = cards.map((card, id) => ({ id, card }));
  return sorted(held, 'suit', (card) => !faceOf(card)).flatMap((group) => group.map(({ card }) => card));
}
