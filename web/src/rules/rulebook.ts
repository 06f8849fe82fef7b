import { t } from '../i18n/rulebook';
import { differences, handSize, type Option, type Rules } from './rules';
import { sentence } from './words';

interface Line {
  text: string;
  /** `ruling`: ours, where the published game is silent. `house`: it differs from the published game. */
  mark?: 'ruling' | 'house';
  /** The option that the line states. */
  option?: Option;
  example?: { cards: string[]; standsFor?: (string | null)[] };
}

interface Chapter {
  heading: string;
  lines: Line[];
}

/** The whole rules of one table, from its options. `standard` is the published game. */
export function rulebook(rules: Rules, standard: Rules): Chapter[] {
  const changed = differences(rules, standard);
  const classic = rules.game === 'classic';
  const size = handSize(rules);
  const twosAreWild = !classic && rules.twos !== 'natural';
  const hasJokers = rules.jokers_per_deck !== 0;
  const swaps = rules.swap_takes !== 'nothing';

  const plain = (text: string): Line => ({ text });
  const ruling = (text: string): Line => ({ text, mark: 'ruling' });
  /** Nothing, for an option of the other game. `usual` marks the standard choice. */
  const option = (option: Option, usual?: 'ruling'): Line | false =>
    option in rules && {
      text: sentence(option, rules),
      option,
      mark: changed.includes(option) ? 'house' : usual,
    };
  const chapter = (heading: string, ...lines: (Line | false)[]): Chapter => ({
    heading,
    lines: lines.filter((line) => line !== false),
  });

  const chapters = [
    chapter(t('head.aim'), plain(t(classic ? 'aim.classic' : `aim.${rules.progress ?? 'individual'}`))),
    chapter(
      t('head.turn'),
      plain(t('turn')),
      ruling(t('wildDiscards')),
      option('discard_taken', classic ? undefined : 'ruling'),
      rules.discard_taken === 'forbidden' && ruling(t('takenTwin')),
      option('undo', 'ruling'),
      ruling(t('reshuffle')),
    ),
    chapter(
      t('head.melds'),
      { text: t(classic ? 'set.classic' : 'set.contracts'), example: { cards: ['8s', '8h', '8c'] } },
      {
        text: t('run', { length: classic ? 3 : 4 }),
        example: { cards: ['4d', '5d', '6d', '7d'].slice(classic ? 1 : 0) },
      },
      ruling(t('ace')),
      hasJokers && {
        text: t('wildJokers'),
        example: { cards: ['6h', 'JK', '8h', '9h'], standsFor: [null, '7h'] },
      },
      option('twos', 'ruling'),
      option('wilds_in_meld', 'ruling'),
      classic ? ruling(t('adjacent_wilds.allowed')) : option('adjacent_wilds'),
      ruling(t('fixed')),
    ),
    chapter(
      t('head.contracts'),
      !classic && plain(t('goDown')),
      option('contracts'),
      option('meld_length', 'ruling'),
      !classic && ruling(t('sharing')),
      option('progress'),
    ),
    chapter(
      t('head.table'),
      plain(t(classic ? 'layOff.classic' : 'layOff.contracts')),
      changed.includes('first_meld_points') && option('first_meld_points'),
      option('lay_off_before_meld', 'ruling'),
      option('lay_off_when_going_down', 'ruling'),
      option('further_melds', 'ruling'),
      classic ? hasJokers && plain(t('swap_takes.classic')) : option('swap_takes'),
      swaps && ruling(t('swapSet')),
      swaps && hasJokers && twosAreWild && ruling(t('swapTwo')),
      classic ? hasJokers && plain(t('freed_wild.replayed')) : swaps && option('freed_wild', 'ruling'),
    ),
    (rules.buying ?? 'off') !== 'off' &&
      chapter(t('head.buying'), option('buying'), plain(t('buyHow')), plain(t('buyWho')), plain(t('buyDry'))),
    chapter(
      t('head.end'),
      option('final_discard'),
      rules.final_discard === 'required' && ruling(t('keepOne')),
      ruling(t('blocked')),
      rules.further_melds === 'forbidden' && ruling(t('deadEnd')),
      option('card_values'),
      option('no_meld_penalty', 'ruling'),
    ),
    chapter(
      t('head.winning'),
      option('length'),
      rules.progress === 'together' && plain(t('win.together')),
      rules.progress === 'individual' && plain(t('win.own', { last: rules.contracts?.length ?? 0 })),
      rules.progress === 'individual' && ruling(t('win.places')),
      ruling(t('ties')),
    ),
    chapter(
      t('head.deal'),
      plain(t(classic ? 'decks.classic' : 'decks.contracts')),
      classic && ruling(t('decks.two')),
      (size !== 13 || changed.includes('jokers_per_deck')) && plain(t('decks.grow')),
      option('jokers_per_deck', classic ? undefined : 'ruling'),
      ruling(t('dealer')),
      { text: size ? t('handSize', { size }) : t('handSizes'), mark: size === 13 ? undefined : 'house' },
      ruling(t('upcard')),
      classic ? option('direction') : plain(t('direction.clockwise')),
    ),
  ];
  return chapters.filter((chapter): chapter is Chapter => chapter && chapter.lines.length > 0);
}
