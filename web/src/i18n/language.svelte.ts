import type { Messages } from './catalogue';

/** Each language under its own name. */
export const LANGUAGES = { en: 'English', fr: 'Français', es: 'Español', de: 'Deutsch' };
export type Language = keyof typeof LANGUAGES;

/** Every area's messages in one language, by file path. */
type Bundle = Record<string, Messages>;

const bundles = import.meta.glob<Bundle>('./bundles/*.ts', { import: 'default' });

let shown: { language: Language; bundle: Bundle } = $state.raw({ language: 'en', bundle: {} });
let wanted: Language = 'en';

export function isLanguage(value: unknown): value is Language {
  return typeof value === 'string' && Object.hasOwn(LANGUAGES, value);
}

/** The language on show. Reactive. */
export function language(): Language {
  return shown.language;
}

/** An area's messages in the language on show; nothing for English, which areas bring along. */
export function translated(area: string): Messages | undefined {
  return shown.bundle[`../${area}/${shown.language}.ts`];
}

/** Fetches and shows a language (`null`: the browser's). If the fetch fails, the old one stays. */
export async function useLanguage(choice: Language | null): Promise<void> {
  const next = choice ?? navigator.languages.map((tag) => tag.split('-')[0]).find(isLanguage) ?? 'en';
  wanted = next;
  const bundle = next === 'en' ? {} : await bundles[`./bundles/${next}.ts`]?.().catch(() => undefined);
  if (bundle && wanted === next) shown = { language: next, bundle };
}
