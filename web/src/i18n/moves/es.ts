import type { Translation } from '../catalogue';
import type en from './en';

export default {
  dealt: '{name} repartió la mano {number}.',
  reshuffled: 'Los descartes se barajaron para formar un mazo nuevo.',
  went_out: '{name} cerró.',
  blocked: 'La mano está bloqueada: nadie puede cerrar.',

  drew: 'robó',
  drew_card: 'robó {card}',
  took: 'tomó {card}',
  offered: 'dejó pasar {card}',
  bought: 'compró {card}',
  bought_ahead: 'compró {card} (su turno va antes que {others})',
  went_down: 'se bajó con {melds}',
  melded: 'bajó {melds}',
  laid_off: 'añadió {cards}',
  swapped: 'cambió {card} por {wild}',
  undid: 'deshizo una jugada',
  discarded: 'descartó {card}',
  went_down_brief: 'se bajó',
  melded_brief: { one: 'bajó una combinación', other: 'bajó {count} combinaciones' },
} satisfies Translation<typeof en>;
