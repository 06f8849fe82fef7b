import type { Translation } from '../catalogue';
import type en from './en';

export default {
  chat: 'Chat',
  empty: 'Nadie ha dicho nada todavía.',
  message: 'Mensaje',
  send: 'Enviar',
  unread: { one: 'Chat, {count} mensaje sin leer', other: 'Chat, {count} mensajes sin leer' },
} satisfies Translation<typeof en>;
