export default {
  stand_in: '{by} asked a bot to play for {name}.',
  stand_in_by_clock: '{name} ran out of time twice, so a bot is standing in.',
  took_back: '{name} is back in their seat.',
  timed_out: '{name} ran out of time.',
  seat_given: '{name} now plays in {from}’s seat. {by} agreed.',
  seat_denied: '{by} said no to {name}’s request for a seat.',
  removed: 'The host took {name} off the table.',
  new_host: '{name} is now the host.',
  abandoned: '{name} ended the game unfinished.',
} as const;
