import type { RuleOptions } from '../generated/protocol';

/** Rules as the server writes them: every option of their game is there. */
export type Rules = RuleOptions;
export type Option = Exclude<keyof Rules, 'game' | 'revision'>;

/** Every option, in the groups and order of the editor. */
export const GROUPS = {
  game: ['contracts', 'progress', 'length', 'direction'],
  turn: ['buying', 'discard_taken', 'final_discard', 'undo'],
  wilds: ['jokers_per_deck', 'twos', 'wilds_in_meld', 'adjacent_wilds', 'swap_takes', 'freed_wild'],
  laying: [
    'meld_length',
    'further_melds',
    'lay_off_when_going_down',
    'first_meld_points',
    'lay_off_before_meld',
  ],
  scoring: ['card_values', 'no_meld_penalty'],
} as const satisfies Record<string, Option[]>;

/** The keys of `card_values`, in order. */
export const VALUED = ['A', '2', '3', '4', '5', '6', '7', '8', '9', 'T', 'J', 'Q', 'K', 'JK'];

/** Whether two JSON values are equal, whatever the order of their keys. */
export function same(a: unknown, b: unknown): boolean {
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return a === b;
  const [these, those] = [Object.entries(a), new Map(Object.entries(b))];
  return these.length === those.size && these.every(([key, value]) => same(value, those.get(key)));
}

export function differences(rules: Rules, base: Rules): Option[] {
  return Object.values(GROUPS)
    .flat()
    .filter((option) => !same(rules[option], base[option]));
}

export function seatRange(rules: Rules): { min: number; max: number } {
  return { min: (rules.buying ?? 'off') === 'off' ? 2 : 3, max: rules.game === 'classic' ? 4 : 9 };
}

/** The size of every hand, or `null` if it depends on the contract. */
export function handSize({ contracts = [] }: Rules): number | null {
  const [size = 13, ...others] = new Set(contracts.map((contract) => contract.hand_size));
  return others.length ? null : size;
}
