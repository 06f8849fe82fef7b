import { t as book } from '../../../i18n/rulebook';
import { chapter, optionLines, plain, ruling, type Chapter } from '../../../rules/chapters';
import { differences, type Rules } from '../../../rules/rules';
import { t } from './messages';
import { handSize } from './options';
import { aim, sentence } from './words';

export function chapters(rules: Rules, standard: Rules): Chapter[] {
  const changed = differences(rules, standard);
  const classic = rules.game === 'classic';
  const size = handSize(rules);
  const twosAreWild = !classic && rules.twos !== 'natural';
  const hasJokers = rules.jokers_per_deck !== 0;
  const swaps = rules.swap_takes !== 'nothing';

  const option = optionLines(rules, standard, sentence);

  const all = [
    chapter(book('head.aim'), plain(aim(rules))),
    chapter(
      book('head.turn'),
      plain(t('turn')),
      ruling(t('wildDiscards')),
      option('discard_taken', classic ? undefined : 'ruling'),
      rules.discard_taken === 'forbidden' && ruling(t('takenTwin')),
      option('undo', 'ruling'),
      ruling(t('reshuffle')),
    ),
    chapter(
      book('head.melds'),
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
      book('head.end'),
      option('final_discard'),
      rules.final_discard === 'required' && ruling(t('keepOne')),
      ruling(t('blocked')),
      rules.further_melds === 'forbidden' && ruling(t('deadEnd')),
      option('card_values'),
      option('no_meld_penalty', 'ruling'),
    ),
    chapter(
      book('head.winning'),
      option('length'),
      rules.progress === 'together' && plain(t('win.together')),
      rules.progress === 'individual' && plain(t('win.own', { last: rules.contracts?.length ?? 0 })),
      rules.progress === 'individual' && ruling(t('win.places')),
      ruling(book('ties')),
    ),
    chapter(
      book('head.deal'),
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
  return all.filter((one): one is Chapter => one && one.lines.length > 0);
}
