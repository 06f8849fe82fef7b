import type { Translation } from '../catalogue';
import type en from './en';

export default {
  chat: 'Discussion',
  empty: 'Personne n’a encore rien dit.',
  message: 'Message',
  send: 'Envoyer',
  unread: { one: 'Discussion, {count} message non lu', other: 'Discussion, {count} messages non lus' },
} satisfies Translation<typeof en>;
