import { place } from '../lib/router.svelte';

let opened: { game: string; hand: number; page: unknown } | null = $state.raw(null);

/** Shows the coach's review of the viewer's own hand. It stays open whatever happens at the table. */
export function openReview(game: string, hand: number): void {
  opened = { game, hand, page: place() };
}

export function closeReview(): void {
  opened = null;
}

/** The review that is open on this page, if any. Reactive. */
export function openedReview(): { game: string; hand: number } | null {
  return opened?.page === place() ? opened : null;
}
