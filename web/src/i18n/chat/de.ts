import type { Translation } from '../catalogue';
import type en from './en';

export default {
  chat: 'Chat',
  empty: 'Noch hat niemand etwas gesagt.',
  message: 'Nachricht',
  send: 'Senden',
  unread: { one: 'Chat, {count} ungelesene Nachricht', other: 'Chat, {count} ungelesene Nachrichten' },
} satisfies Translation<typeof en>;
