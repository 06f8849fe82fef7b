export { catalogue, type Translation } from './catalogue';
export { formatDate, formatList, formatNumber, formatPercent, formatPlace, formatSince } from './format';
export { isLanguage, language, LANGUAGES, useLanguage, type Language } from './language.svelte';
