import type { Translation } from '../catalogue';
import type en from './en';

export default {
  close: 'Schließen',
  cancel: 'Abbrechen',
  players: { one: '{count} Spieler', other: '{count} Spieler' },
} satisfies Translation<typeof en>;
