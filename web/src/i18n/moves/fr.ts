import type { Translation } from '../catalogue';
import type en from './en';

export default {
  dealt: '{name} a distribué la manche {number}.',
  reshuffled: 'La défausse a été mélangée pour refaire la pioche.',

  drew: 'a pioché',
  drew_card: 'a pioché {card}',
  took: 'a pris {card}',
  melded: 'a posé {melds}',
  laid_off: 'a ajouté {cards}',
  swapped: 'a échangé {card} contre {wild}',
  undid: 'a annulé un coup',
  discarded: 'a défaussé {card}',
  melded_brief: { one: 'a posé une combinaison', other: 'a posé {count} combinaisons' },
} satisfies Translation<typeof en>;
