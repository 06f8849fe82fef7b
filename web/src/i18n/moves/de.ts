import type { Translation } from '../catalogue';
import type en from './en';

export default {
  dealt: '{name} hat Runde {number} gegeben.',
  reshuffled: 'Die Ablage wurde zu einem neuen Stapel gemischt.',
  went_out: '{name} ist fertig.',
  blocked: 'Die Runde ist blockiert: Niemand kann fertig werden.',

  drew: 'zog',
  drew_card: 'zog {card}',
  took: 'nahm {card}',
  offered: 'verzichtete auf {card}',
  bought: 'kaufte {card}',
  bought_ahead: 'kaufte {card} (ist vor {others} an der Reihe)',
  went_down: 'kam mit {melds} heraus',
  melded: 'legte {melds} aus',
  laid_off: 'legte {cards} an',
  swapped: 'tauschte {card} gegen {wild}',
  undid: 'nahm einen Zug zurück',
  discarded: 'warf {card} ab',
  went_down_brief: 'kam heraus',
  melded_brief: { one: 'legte aus', other: 'legte {count}-mal aus' },
} satisfies Translation<typeof en>;
