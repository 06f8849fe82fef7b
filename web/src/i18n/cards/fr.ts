import type { Translation } from '../catalogue';
import type en from './en';

export default {
  card: '{rank} de {suit}',
  joker: 'joker',
  wild_as: '{wild} pour {card}',
  set_named: 'Groupe\u00a0: {cards}',
  run_named: 'Suite\u00a0: {cards}',
  sets: { one: 'groupe de {length}', other: '{count} groupes de {length}' },
  runs: { one: 'suite de {length}', other: '{count} suites de {length}' },
  suit_c: 'trèfle',
  suit_d: 'carreau',
  suit_h: 'cœur',
  suit_s: 'pique',
  rank_A: 'as',
  rank_2: 'deux',
  rank_3: 'trois',
  rank_4: 'quatre',
  rank_5: 'cinq',
  rank_6: 'six',
  rank_7: 'sept',
  rank_8: 'huit',
  rank_9: 'neuf',
  rank_T: 'dix',
  rank_J: 'valet',
  rank_Q: 'dame',
  rank_K: 'roi',
} satisfies Translation<typeof en>;
