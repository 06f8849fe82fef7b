import { faceOf, RANKS, SUITS, type Card } from '../../cards/card';

/** A card in the hand. The id tells twins apart, and exists only in this browser. */
export interface HeldCard {
  id: number;
  card: Card;
}

/** The player's own order, in groups that are never empty. */
export type Groups = HeldCard[][];

/** Beside the card `id`, in its group; or, if `apart`, as a new group on that side of its group. */
export interface DropPoint {
  id: number;
  side: 'before' | 'after';
  apart: boolean;
}

export function without(groups: Groups, ids: readonly number[]): Groups {
  return groups.map((group) => group.filter(({ id }) => !ids.includes(id))).filter((group) => group.length);
}

/** One held card for each of `cards` that is there, the earliest twin first; and the cards that are not. */
export function match(
  held: readonly HeldCard[],
  cards: readonly Card[],
): { found: HeldCard[]; missing: Card[] } {
  const left = [...held];
  const found: HeldCard[] = [];
  const missing: Card[] = [];
  for (const card of cards) {
    const index = left.findIndex((other) => other.card === card);
    if (index < 0) missing.push(card);
    else found.push(...left.splice(index, 1));
  }
  return { found, missing };
}

export function moved(groups: Groups, ids: readonly number[], to: DropPoint): Groups {
  const moving = groups.flat().filter(({ id }) => ids.includes(id));
  const stays = ({ id }: HeldCard) => !ids.includes(id);
  if (!groups.flat().some(({ id }) => id === to.id)) return groups;
  return groups
    .flatMap((group) => {
      const index = group.findIndex(({ id }) => id === to.id);
      if (index < 0) return [group.filter(stays)];
      const beside = to.side === 'after' ? index + 1 : index;
      const edge = to.side === 'after' ? group.length : 0;
      const cut = to.apart ? edge : beside;
      const parts = [group.slice(0, cut).filter(stays), moving, group.slice(cut).filter(stays)];
      return to.apart ? parts : [parts.flat()];
    })
    .filter((group) => group.length);
}

/** Where `ids` land one step to the left or right: past a neighbour, or across the gap into its group. */
export function stepped(groups: Groups, ids: readonly number[], way: -1 | 1): DropPoint | null {
  const all = groups.flat();
  const moves = ({ id }: HeldCard) => ids.includes(id);
  const edge = way < 0 ? all.findIndex(moves) : all.findLastIndex(moves);
  const [first, next] = [all[edge], all[edge + way]];
  if (!first || !next) return null;
  const together = groups.some((group) => group.includes(first) && group.includes(next));
  return { id: next.id, side: together === way < 0 ? 'before' : 'after', apart: false };
}

const rankOf = ({ card }: HeldCard) => RANKS.findIndex((rank) => rank === faceOf(card)?.rank);
const suitOf = ({ card }: HeldCard) => SUITS.findIndex((suit) => suit === faceOf(card)?.suit);

export type SortKey = 'suit' | 'rank';

/** Wilds come last, in a group of their own. By suit, each suit is a group. */
export function sorted(
  held: readonly HeldCard[],
  by: SortKey,
  { isWild, aceHigh }: { isWild: (card: Card) => boolean; aceHigh: boolean },
): Groups {
  const heightOf = (one: HeldCard) => (aceHigh && rankOf(one) === 0 ? RANKS.length : rankOf(one));
  const ordered = [...held].sort((a, b) => heightOf(a) - heightOf(b) || suitOf(a) - suitOf(b));
  const naturals = ordered.filter(({ card }) => !isWild(card));
  const groups =
    by === 'rank' ? [naturals] : SUITS.map((_, suit) => naturals.filter((one) => suitOf(one) === suit));
  return [...groups, ordered.filter(({ card }) => isWild(card))].filter((group) => group.length);
}

/** The given melds as groups, then all the other cards as one. */
export function grouped(held: readonly HeldCard[], melds: readonly (readonly Card[])[]): Groups {
  let rest = [...held];
  const groups = melds.map((meld) => {
    const { found } = match(rest, meld);
    rest = rest.filter((one) => !found.includes(one));
    return found;
  });
  return [...groups, rest].filter((group) => group.length);
}

/** Whether two cards could share a set, or lie within two places of each other in a run. */
function goTogether(a: HeldCard, b: HeldCard): boolean {
  const distance = Math.abs(rankOf(a) - rankOf(b));
  return suitOf(a) === suitOf(b) ? distance === 1 || distance === 2 : distance === 0;
}

/** The cards, by the share of their group that they go with: a card in a meld comes after its loose twin. */
export function loosestFirst(groups: Groups): HeldCard[] {
  const cards = groups.flatMap((group) =>
    group.map((held) => ({
      held,
      ties: group.filter((other) => goTogether(held, other)).length / group.length,
    })),
  );
  return cards.sort((a, b) => a.ties - b.ties).map(({ held }) => held);
}

/** Cards to be shown rather than held: by suit, with jokers last. */
export function inOrder(cards: readonly Card[], aceHigh = true): Card[] {
  const held = cards.map((card, id) => ({ id, card }));
  const groups = sorted(held, 'suit', { isWild: (card) => !faceOf(card), aceHigh });
  return groups.flat().map(({ card }) => card);
}
