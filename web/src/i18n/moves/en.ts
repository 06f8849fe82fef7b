export default {
  dealt: '{name} dealt hand {number}.',
  reshuffled: 'The discards were shuffled into a new stock.',
  went_out: '{name} went out.',
  blocked: 'The hand is blocked: nobody can go out.',

  // These follow a player's name.
  drew: 'drew',
  drew_card: 'drew {card}',
  took: 'took {card}',
  offered: 'passed up {card}',
  bought: 'bought {card}',
  bought_ahead: 'bought {card} (next in turn, ahead of {others})',
  went_down: 'went down with {melds}',
  melded: 'laid {melds}',
  laid_off: 'laid off {cards}',
  swapped: 'swapped {card} for {wild}',
  undid: 'took a play back',
  discarded: 'discarded {card}',
  went_down_brief: 'went down',
  melded_brief: { one: 'laid a meld', other: 'laid {count} melds' },
} as const;
