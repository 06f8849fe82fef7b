// The answers to "which way?", when a play has several readings.
import { JOKER } from '../../cards/card';
import { cardName, shortName, slotName } from '../../cards/names';
import { meaningsOf } from '../../cards/wilds';
import type { Action, MeldView, Play } from '../../generated/protocol';
import { formatList } from '../../i18n';
import type { Option } from '../../play/questions.svelte';
import { t } from './messages';

export type Swap = Extract<Action, { type: 'swap' }>;
type NameOf = (seat: number) => string;

export function meldsOption(melds: MeldView[]): Option {
  return { words: formatList(melds.map(({ kind, cards }) => slotName(kind, cards.length))), melds };
}

/** The swap that a play makes, if it must play the freed wild again at once. */
export function replayingSwap({ actions: [action] }: Play): Swap | undefined {
  return action?.type === 'swap' && action.then ? action : undefined;
}

export function swapFacts({ card, take = JOKER }: Swap): { card: string; wild: string } {
  return { card: shortName(card), wild: shortName(take) };
}

/** Says and shows only where the freed wild goes, since the swap itself is the same in every option. */
function replayOption({ take = JOKER, then }: Swap, destinations: MeldView[], nameOf: NameOf): Option {
  const meld = destinations.find(({ cards }) => cards.includes(take));
  if (!meld) return meldsOption(destinations);
  const atLowEnd = then?.type === 'lay_off' && then.end === 'low' && meld.kind === 'run';
  const meaning =
    meaningsOf(meld)[atLowEnd ? meld.cards.indexOf(take) : meld.cards.lastIndexOf(take)] ?? take;
  const card = meld.kind === 'run' ? shortName(meaning) : cardName(meaning);
  const words =
    then?.type === 'lay_off'
      ? t(`wild_to_${meld.kind}`, { card, name: nameOf(meld.owner) })
      : t('wild_to_meld', { card });
  return { words, melds: destinations };
}

export function playOption(play: Play, nameOf: NameOf): Option {
  const { actions, outcome } = play;
  const [action] = actions;
  const swap = replayingSwap(play);
  if (swap) return replayOption(swap, outcome.slice(1), nameOf);
  if (action?.type === 'swap') return { words: t('swap', swapFacts(action)), melds: outcome };
  if (action?.type !== 'lay_off') return meldsOption(outcome);
  const end = actions.length === 1 && outcome[0]?.kind === 'run' && action.end;
  const name = nameOf(outcome[0]?.owner ?? 0);
  return { words: t(end ? `lay_off_${end}` : 'lay_off_on', { name }), melds: outcome };
}
