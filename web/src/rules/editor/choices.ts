import { t } from '../../i18n/editor';
import { range } from '../../lib/range';
import type { Option, Rules } from '../rules';

/** The options that are a plain pick from a list. */
export type Picked = Exclude<Option, 'contracts' | 'card_values' | 'length'>;

const PERMISSION = ['allowed', 'forbidden'] as const;

export const CHOICES: { [Key in Picked]: readonly NonNullable<Rules[Key]>[] } = {
  jokers_per_deck: range(0, 4),
  wilds_in_meld: ['one_natural', 'at_most_half', 'at_most_one'],
  final_discard: ['required', 'optional'],
  discard_taken: PERMISSION,
  undo: PERMISSION,
  progress: ['individual', 'together'],
  twos: ['wild', 'natural_in_place', 'natural'],
  adjacent_wilds: PERMISSION,
  meld_length: ['at_least', 'exact'],
  further_melds: PERMISSION,
  lay_off_when_going_down: PERMISSION,
  swap_takes: ['jokers', 'any_wild', 'nothing'],
  freed_wild: ['to_hand', 'replayed'],
  buying: ['off', ...range(1, 9).map((limit) => ({ limit })), 'unlimited'],
  first_meld_points: [0, 30, 40, 51],
  lay_off_before_meld: PERMISSION,
  no_meld_penalty: ['replaces', 'adds'],
  direction: ['counterclockwise', 'clockwise'],
};

export function choiceName(option: Picked, choice: NonNullable<Rules[Picked]>): string {
  if (typeof choice === 'string') return t(`choice.${choice}`);
  if (typeof choice === 'object') return t('buys', { count: choice.limit });
  return option === 'first_meld_points' ? t('minimum', { count: choice }) : String(choice);
}
