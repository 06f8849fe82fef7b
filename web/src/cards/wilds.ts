import type { MeldView } from '../generated/protocol';

/** For each card of a meld, the card or rank that it stands for, if it is wild there. */
export function meaningsOf({ cards, wilds }: Pick<MeldView, 'cards' | 'wilds'>): (string | null)[] {
  return cards.map((_, index) => {
    const wild = wilds?.find((wild) => wild.index === index);
    return wild ? wild.rank + (wild.suit ?? '') : null;
  });
}
