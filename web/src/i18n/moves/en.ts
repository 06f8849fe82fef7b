export default {
  dealt: '{name} dealt hand {number}.',
  reshuffled: 'The discards were shuffled into a new stock.',

  // These follow a player's name.
  drew: 'drew',
  drew_card: 'drew {card}',
  took: 'took {card}',
  melded: 'laid {melds}',
  laid_off: 'laid off {cards}',
  swapped: 'swapped {card} for {wild}',
  undid: 'took a play back',
  discarded: 'discarded {card}',
  melded_brief: { one: 'laid a meld', other: 'laid {count} melds' },
} as const;
