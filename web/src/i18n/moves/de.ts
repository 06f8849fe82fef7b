import type { Translation } from '../catalogue';
import type en from './en';

export default {
  dealt: '{name} hat Runde {number} gegeben.',
  reshuffled: 'Die Ablage wurde zu einem neuen Stapel gemischt.',

  drew: 'zog',
  drew_card: 'zog {card}',
  took: 'nahm {card}',
  melded: 'legte {melds} aus',
  laid_off: 'legte {cards} an',
  swapped: 'tauschte {card} gegen {wild}',
  undid: 'nahm einen Zug zurück',
  discarded: 'warf {card} ab',
  melded_brief: { one: 'legte aus', other: 'legte {count}-mal aus' },
} satisfies Translation<typeof en>;
