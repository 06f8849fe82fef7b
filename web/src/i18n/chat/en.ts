export default {
  chat: 'Chat',
  empty: 'Nobody has said anything yet.',
  message: 'Message',
  send: 'Send',
  unread: { one: 'Chat, {count} unread message', other: 'Chat, {count} unread messages' },
} as const;
