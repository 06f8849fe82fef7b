import { request } from '../lib/api';

const EVERY_MS = 20_000;

/** An answer of the API, kept fresh while the calling component is in sight. A failure keeps the last one. */
export function latest<Answer>(path: string): { readonly answer: Answer | undefined } {
  const state: { answer: Answer | undefined } = $state({ answer: undefined });
  async function refresh() {
    if (!document.hidden) state.answer = await request<Answer>('GET', path).catch(() => state.answer);
  }
  $effect(() => {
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
