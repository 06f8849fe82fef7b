/** Where cards can be put. Each is an element with that `data-place`. */
export type Place = 'discard' | 'new' | `meld-${number}` | `slot-${number}`;

export function placeAt(x: number, y: number): Place | null {
  const element = document.elementsFromPoint(x, y).find((element) => element.matches('[data-place]'));
  return (element?.getAttribute('data-place') ?? null) as Place | null;
}

export function indexOf(place: Place): number {
  return Number(place.split('-')[1]);
}

/** How a board takes part in play. A board without it only shows. */
export interface Controls {
  /** Where the cards in the player's fingers fit. */
  lit: readonly Place[];
  /** What a dragged card is over. */
  over: Place | null;
  /** What a hint points at. */
  hinted: readonly (Place | 'stock')[];
  mayDraw: boolean;
  /** A tap on a place, or on the stock. */
  pick(place: Place | 'stock'): void;
  /** A pile's top card was dragged to the hand. */
  draw(from: 'stock' | 'discard'): void;
}

/** The classes of the element for `place`. Their styles are in `table.css`. */
export function marks(controls: Controls | undefined, place: Place | 'stock'): Record<string, boolean> {
  return {
    spot: true,
    lit: !!controls?.lit.some((other) => other === place),
    over: controls?.over === place,
    hinted: !!controls?.hinted.includes(place),
  };
}
