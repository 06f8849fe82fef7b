import { shortName, slotName } from '../../cards/names';
import type { MeldView, Play } from '../../generated/protocol';
import { formatList } from '../../i18n';
import { t } from '../../i18n/play';

/** One answer to "which way?". */
export interface Way {
  words: string;
  melds: MeldView[];
}

export function meldsWay(melds: MeldView[]): Way {
  return { words: formatList(melds.map(({ kind, cards }) => slotName(kind, cards.length))), melds };
}

export function playWay({ actions, outcome }: Play, nameOf: (seat: number) => string): Way {
  const [action] = actions;
  const owner = (nth: number) => nameOf(outcome[nth]?.owner ?? 0);
  if (action?.type === 'lay_off') {
    const end = actions.length === 1 && outcome[0]?.kind === 'run' && action.end;
    return { words: t(end ? `lay_off_${end}` : 'lay_off_on', { name: owner(0) }), melds: outcome };
  }
  if (action?.type === 'swap') {
    const facts = { card: shortName(action.card), wild: shortName(action.take ?? 'JK'), name: owner(1) };
    return {
      words: t(
        action.then ? (action.then.type === 'meld' ? 'swap_and_meld' : 'swap_and_lay_off') : 'swap',
        facts,
      ),
      melds: outcome,
    };
  }
  return meldsWay(outcome);
}
