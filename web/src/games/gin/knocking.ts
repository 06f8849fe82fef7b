// Readings of the server's advice, which lists what every discard would leave.
import type { Advice, Card, Declaration } from '../../generated/protocol';
import { t } from './messages';

/** The allowed discard that leaves the least deadwood. */
export function bestDeclaration(declarations: readonly Declaration[]): Declaration | undefined {
  const allowed = declarations.filter(({ card, refusal }) => card && refusal?.code !== 'discard_barred');
  return allowed.sort((a, b) => a.layout.points - b.layout.points)[0];
}

export function knockLabel({ card, layout }: Declaration): string {
  if (!card) return t('go_big_gin');
  return layout.points ? t('knock_with', { points: layout.points }) : t('go_gin');
}

/** Why discarding this card may be a slip: it passes up gin, or breaks a meld for more deadwood. */
export function discardWarning({ layout, declarations = [] }: Advice, card: Card): string | undefined {
  if (declarations.some(({ action, layout }) => action && !layout.points)) return t('warn_missed_gin');
  const points = declarations.find((declaration) => declaration.card === card)?.layout.points ?? 0;
  return layout && points > layout.points ? t('warn_melded', { points }) : undefined;
}
