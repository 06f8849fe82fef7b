import type { Translation } from '../catalogue';
import type en from './en';

export default {
  dealt: '{name} repartió la mano {number}.',
  reshuffled: 'Los descartes se barajaron para formar un mazo nuevo.',

  drew: 'robó',
  drew_card: 'robó {card}',
  took: 'tomó {card}',
  melded: 'bajó {melds}',
  laid_off: 'añadió {cards}',
  swapped: 'cambió {card} por {wild}',
  undid: 'deshizo una jugada',
  discarded: 'descartó {card}',
  melded_brief: { one: 'bajó una combinación', other: 'bajó {count} combinaciones' },
} satisfies Translation<typeof en>;
