/** Ways to draw the seats, best first, each with the widths in pixels that a melded card may have. */
const LOOKS = {
  /** Faces, and a place kept for melds to come. */
  roomy: [148, 124, 104, 92, 80, 72, 64, 56, 50],
  plain: [64, 56, 50, 45, 41],
  /** Only the cards' indices. */
  tight: [60, 54, 48, 42],
};
const SMALLEST_WHEN_LARGE = 54;

/**
 * Gives the seats the best look that needs no scrolling, as an attribute such as `data-tight`.
 * Failing that they get the smallest that can be read, and `frame` is marked `data-scrolls`.
 */
export function fitSeats(frame: HTMLElement, list: HTMLElement, large: boolean): void {
  const largestWhole = Math.max(50, 36 + list.clientWidth / 28) * (large ? 1.3 : 1);
  const scrolled = list.scrollTop;

  function fits(look: string, width: number): boolean {
    if ((look !== 'tight' && width > largestWhole) || (large && width < SMALLEST_WHEN_LARGE)) return false;
    for (const other of Object.keys(LOOKS)) list.toggleAttribute(`data-${other}`, other === look);
    list.style.setProperty('--meld-card', `${width}px`);
    return list.scrollHeight <= list.clientHeight;
  }

  frame.toggleAttribute('data-scrolls', false);
  const fitted = Object.entries(LOOKS).some(([look, widths]) => widths.some((width) => fits(look, width)));
  frame.toggleAttribute('data-scrolls', !fitted);
  list.scrollTop = scrolled;
}
