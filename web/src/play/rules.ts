import { JOKER, type Card } from '../cards/card';
import type { Contract, MeldView, RuleOptions, Slot } from '../generated/protocol';

/** Whether the card is drawn as a wild. What it may do is the server's business. */
export function looksWild(rules: RuleOptions, card: Card): boolean {
  return card === JOKER || (card[0] === '2' && !!rules.twos && rules.twos !== 'natural');
}

/** A contract's melds in the server's order: sets, then runs. */
export function contractSlots({ sets, runs }: Contract): Slot[] {
  return [
    ...sets.map((length): Slot => ({ kind: 'set', length })),
    ...runs.map((length): Slot => ({ kind: 'run', length })),
  ];
}

/** The melds of the contract with that number. None in Classic, or past the last. */
export function slotsOf(rules: RuleOptions, number: number | null | undefined): Slot[] {
  const contract = number && rules.contracts?.[number - 1];
  return contract ? contractSlots(contract) : [];
}

/** For each card of a meld, the card or rank that it stands for, if it is wild there. */
export function meaningsOf({ cards, wilds }: MeldView): (string | null)[] {
  return cards.map((_, index) => {
    const wild = wilds?.find((wild) => wild.index === index);
    return wild ? wild.rank + (wild.suit ?? '') : null;
  });
}
