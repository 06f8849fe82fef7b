import { differences, type Option, type Rules } from './rules';

/** One paragraph of a rules page. */
export interface Line {
  text: string;
  /** `ruling`: ours, where the published game is silent. `house`: it differs from the published game. */
  mark?: 'ruling' | 'house';
  /** The option that the line states. */
  option?: Option;
  example?: { cards: string[]; standsFor?: (string | null)[] };
}

export interface Chapter {
  heading: string;
  lines: Line[];
}

export function plain(text: string): Line {
  return { text };
}

export function ruling(text: string): Line {
  return { text, mark: 'ruling' };
}

/** A chapter of the lines that apply; a line that does not is `false`. */
export function chapter(heading: string, ...lines: (Line | false)[]): Chapter {
  return { heading, lines: lines.filter((line) => line !== false) };
}

/**
 * Returns what makes the line for one option of these rules, or `false` for an option that their game lacks.
 * Its `usualMark` marks the standard choice, and any other choice is a house rule.
 */
export function optionLines(
  rules: Rules,
  standard: Rules,
  sentence: (option: Option, rules: Rules) => string,
) {
  const changed = differences(rules, standard);
  return (option: Option, usualMark?: 'ruling'): Line | false =>
    option in rules && {
      text: sentence(option, rules),
      option,
      mark: changed.includes(option) ? 'house' : usualMark,
    };
}
