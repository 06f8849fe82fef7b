import type { Translation } from '../catalogue';
import type en from './en';

export default {
  card: '{suit} {rank}',
  joker: 'Joker',
  wild_as: '{wild} als {card}',
  set_named: 'Satz: {cards}',
  run_named: 'Folge: {cards}',
  sets: { one: '{length}er-Satz', other: '{count} × {length}er-Satz' },
  runs: { one: '{length}er-Folge', other: '{count} × {length}er-Folge' },
  suit_c: 'Kreuz',
  suit_d: 'Karo',
  suit_h: 'Herz',
  suit_s: 'Pik',
  rank_A: 'Ass',
  rank_2: 'Zwei',
  rank_3: 'Drei',
  rank_4: 'Vier',
  rank_5: 'Fünf',
  rank_6: 'Sechs',
  rank_7: 'Sieben',
  rank_8: 'Acht',
  rank_9: 'Neun',
  rank_T: 'Zehn',
  rank_J: 'Bube',
  rank_Q: 'Dame',
  rank_K: 'König',
} satisfies Translation<typeof en>;
