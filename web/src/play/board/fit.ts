/** Widths of a melded card in pixels: whole cards first, then their indices alone. */
const WHOLE = [104, 92, 80, 72, 64, 56, 50, 45, 41];
const INDICES = [60, 54, 48, 42];
const SMALLEST_WHEN_LARGE = 54;

/**
 * Gives the seats the largest melds that need no scrolling. Failing that they get the smallest
 * that can be read, and `frame` is marked `data-scrolls`.
 */
export function fitSeats(frame: HTMLElement, list: HTMLElement, large: boolean): void {
  const largest = Math.max(50, 36 + list.clientWidth / 28) * (large ? 1.3 : 1);
  const sizes = [
    ...WHOLE.filter((width) => width <= largest).map((width) => ({ width, tight: false })),
    ...INDICES.map((width) => ({ width, tight: true })),
  ].filter(({ width }) => !large || width >= SMALLEST_WHEN_LARGE);
  const scrolled = list.scrollTop;
  frame.toggleAttribute('data-scrolls', false);
 const fitted = sizes.some(({ width, tight }) => {
    list.style.setProperty('--meld-card', `${width}px`);
    list.toggleAttribute('data-tight', tight);
    return list.scrollHeight <= list.clientHeight;
});
frame.toggleAttribute('data-scrolls', !fitted);
  list.scrollTop = scrolled;
}
