import { shortName } from '../../cards/names';
import type { Action, Hint } from '../../generated/protocol';
import { formatList } from '../../i18n';
import { t } from '../../i18n/coach';

/** An action as an order: "Discard the 9♣". */
export function actionWords(action: Action): string {
  switch (action.type) {
    case 'draw':
      return t(`do_draw_${action.from}`);
    case 'meld':
      return t('do_meld', {
        melds: formatList(action.melds.map(({ cards }) => cards.map(shortName).join(' '))),
      });
    case 'lay_off':
      return t('do_lay_off', { cards: formatList(action.cards.map(shortName)) });
    case 'swap':
    case 'discard':
      return t(`do_${action.type}`, { card: shortName(action.card) });
    default:
      return t(`do_${action.type}`);
  }
}

/** "Discard the 9♣: 11 unseen cards would help what you keep." */
export function hintWords({ action, reason }: Hint): string {
  const count =
    'outs' in reason
      ? reason.outs
      : 'points' in reason
        ? reason.points
        : 'lacking' in reason
          ? reason.lacking
          : 0;
  const card = 'card' in reason ? shortName(reason.card) : '';
  const why =
    t.maybe(count ? reason.kind : `${reason.kind}_0`, { count, card }) ??
    t.maybe(reason.kind, { count, card });
  return why ? t('because', { action: actionWords(action), why }) : `${actionWords(action)}.`;
}
