import type { Card, NewMeld, View } from '../../generated/protocol';

/** A hand as it is laid out. A meld that lies on the table has its `place` there. */
export interface LaidOutHand {
  melds: (NewMeld & { place?: number })[];
  deadwood: readonly Card[];
  /** Unknown after a void hand, when nothing is counted. */
  points?: number;
}

/** One seat's cards once the hand is over. The knocker's melds hold the other's lay-offs too. */
export function showdownOf({ melds, result }: View, seat: number): LaidOutHand {
  return {
    melds: melds.flatMap((meld, place) => (meld.owner === seat ? { ...meld, place } : [])),
    deadwood: result?.left[seat] ?? [],
    points: result?.deadwood?.[seat],
  };
}
