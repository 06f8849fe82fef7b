import type { Translation } from '../catalogue';
import type en from './en';

export default {
  close: 'Cerrar',
  cancel: 'Cancelar',
  players: { one: '{count} jugador', other: '{count} jugadores' },
} satisfies Translation<typeof en>;
