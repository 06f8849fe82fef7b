import type { Translation } from '../catalogue';
import type en from './en';

export default {
  card: '{rank} de {suit}',
  joker: 'comodín',
  wild_as: '{wild} como {card}',
  set_named: 'Grupo: {cards}',
  run_named: 'Escalera: {cards}',
  sets: { one: 'grupo de {length}', other: '{count} grupos de {length}' },
  runs: { one: 'escalera de {length}', other: '{count} escaleras de {length}' },
  suit_c: 'tréboles',
  suit_d: 'diamantes',
  suit_h: 'corazones',
  suit_s: 'picas',
  rank_A: 'as',
  rank_2: 'dos',
  rank_3: 'tres',
  rank_4: 'cuatro',
  rank_5: 'cinco',
  rank_6: 'seis',
  rank_7: 'siete',
  rank_8: 'ocho',
  rank_9: 'nueve',
  rank_T: 'diez',
  rank_J: 'jota',
  rank_Q: 'reina',
  rank_K: 'rey',
} satisfies Translation<typeof en>;
