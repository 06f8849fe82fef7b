export default {
  close: 'Close',
  cancel: 'Cancel',
  players: { one: '{count} player', other: '{count} players' },
} as const;
