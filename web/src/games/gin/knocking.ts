// Readings of the server's advice, which lists what every discard would leave.
import type { Advice, Card, Declaration, View } from '../../generated/protocol';
import { t } from './messages';

/** A discard that leaves this many cards in the stock makes the hand void. */
const STOCK_KEPT = 2;

/** How many more cards may be drawn from the stock. With none, the turn in play is the hand's last. */
export function drawsLeft({ stock }: View): number {
  return stock - STOCK_KEPT;
}

/** The allowed discard that leaves the least deadwood. */
export function bestDeclaration(declarations: readonly Declaration[]): Declaration | undefined {
  const allowed = declarations.filter(({ card, refusal }) => card && refusal?.code !== 'discard_barred');
  return allowed.sort((a, b) => a.layout.points - b.layout.points)[0];
}

export function knockLabel({ card, layout }: Declaration): string {
  if (!card) return t('go_big_gin');
  return layout.points ? t('knock_with', { points: layout.points }) : t('go_gin');
}

/** Why discarding this card may be a slip: it passes up gin or the last chance to knock, or breaks a meld for more deadwood. */
export function discardWarning(
  { layout, declarations = [] }: Advice,
  card: Card,
  view: View,
): string | undefined {
  if (declarations.some(({ action, layout }) => action && !layout.points)) return t('warn_missed_gin');
  if (drawsLeft(view) <= 0) return declarations.some(({ action }) => action) ? t('warn_void') : undefined;
  const points = declarations.find((declaration) => declaration.card === card)?.layout.points ?? 0;
  return layout && points > layout.points ? t('warn_melded', { points }) : undefined;
}
