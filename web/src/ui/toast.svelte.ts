const SHOWN_MS = 5000;

export const toasts: { latest: { text: string; tone: 'plain' | 'bad' } | null } = $state({ latest: null });
let timer: ReturnType<typeof setTimeout> | undefined;

/** Shows and announces a short line for a few seconds, in place of any earlier one. */
export function toast(text: string, tone: 'plain' | 'bad' = 'plain'): void {
  toasts.latest = { text, tone };
  clearTimeout(timer);
  timer = setTimeout(() => (toasts.latest = null), SHOWN_MS);
}

/** The places where a toast can show: the page, then each open dialog. Only the last is not covered. */
export const toastOutlets: string[] = $state([]);
