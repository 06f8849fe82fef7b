import { request } from '../lib/api';

const EVERY_MS = 20_000;

interface Latest<Answer> {
  /** The last answer that came. */
  answer?: Answer;
  /** Why the last request failed, if it did. */
  failure?: unknown;
}

/** An answer of the API, kept fresh while the calling component is in sight. A `path` of `null` asks nothing. */
export function latest<Answer>(path: () => string | null): Readonly<Latest<Answer>> {
  const state: Latest<Answer> = $state({});
  const asked = $derived(path());

  async function refresh() {
    if (document.hidden || asked === null) return;
    try {
      state.answer = await request<Answer>('GET', asked);
      state.failure = undefined;
    } catch (failure) {
      state.failure = failure;
    }
  }

  $effect(() => {
    state.answer = undefined;
    state.failure = undefined;
    if (asked === null) return;
    void refresh();
    const timer = setInterval(refresh, EVERY_MS);
    document.addEventListener('visibilitychange', refresh);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', refresh);
    };
  });
  return state;
}
