import type { Translation } from '../catalogue';
import type en from './en';

export default {
  close: 'Fermer',
  cancel: 'Annuler',
  players: { one: '{count} joueur', other: '{count} joueurs' },
} satisfies Translation<typeof en>;
