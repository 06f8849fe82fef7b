import type { Translation } from '../catalogue';
import type en from './en';

export default {
  dealt: '{name} a distribué la manche {number}.',
  reshuffled: 'La défausse a été mélangée pour refaire la pioche.',
  went_out: '{name} a terminé.',
  blocked: 'La manche est bloquée\u00a0: personne ne peut terminer.',

  drew: 'a pioché',
  drew_card: 'a pioché {card}',
  took: 'a pris {card}',
  offered: 'a laissé {card}',
  bought: 'a acheté {card}',
  bought_ahead: 'a acheté {card} (son tour vient avant {others})',
  went_down: 'a posé {melds}',
  melded: 'a posé {melds}',
  laid_off: 'a ajouté {cards}',
  swapped: 'a échangé {card} contre {wild}',
  undid: 'a annulé un coup',
  discarded: 'a défaussé {card}',
  went_down_brief: 'a posé',
  melded_brief: { one: 'a posé une combinaison', other: 'a posé {count} combinaisons' },
} satisfies Translation<typeof en>;
