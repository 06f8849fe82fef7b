import type { GameKind } from '../generated/protocol';
import { t } from '../i18n/history';
import { familyRules } from '../rules/families.svelte';
import { standardPreset } from '../rules/presets.svelte';
import type { Rules } from '../rules/rules';

/** Whether high or low scores are good in a game. Empty until the presets have arrived. Reactive. */
export function highOrLow(game: GameKind): string {
  const facts = standardPreset(game)?.facts;
  return facts ? t(facts.highest_wins ? 'highWins' : 'lowWins') : '';
}

/** How places are decided under these rules. Reactive. */
export function ranking(rules: Rules): string {
  return familyRules(rules.game)?.sheet.ranking?.(rules) ?? highOrLow(rules.game);
}
