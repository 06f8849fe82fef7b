import type { Card } from '../../generated/protocol';
import { presets } from '../../rules/presets.svelte';

/** What a card counts as deadwood, once the server has said. No house rule changes it. Reactive. */
export function cardPoints(card: Card): number | undefined {
  return presets().find(({ rules }) => rules.game === 'gin')?.facts.values[card.charAt(0)];
}
