import { shortName } from '../../cards/names';
import { t as play } from '../../i18n/play';
import { settings } from '../../lib/settings.svelte';
import { whyNotDiscard } from '../../play/commands';
import { drawAdvice } from '../../play/prompt';
import { bestDeclaration, drawsLeft } from './knocking';
import { t } from './messages';
import type { GinTurn } from './turn.svelte';

function afterDrawing({ seat, chosen, declarations }: GinTurn): string {
  const { active, carried } = seat.hand;
  const best = bestDeclaration(declarations);
  const bestCard = shortName(best?.card ?? '');
  if (chosen && !chosen.card) return t('can_big_gin');
  if (!active.length) {
    if (best?.action) return t(best.layout.points ? 'can_knock' : 'can_gin', { card: bestCard });
    return t(settings.prompts ? 'teach_discard' : 'choose_discard');
  }

  const why = whyNotDiscard(seat, active);
  if (why || !chosen) return why ?? '';
  if (carried.length) return chosen.action ? t('drop_to_knock') : play('drop_it');
  const { points } = chosen.layout;
  if (!chosen.action) return t('would_keep', { points });
  if (!points) return t('tap_gin');
  if (best && best.layout.points < points)
    return t('better_knock', { card: bestCard, points: best.layout.points });
  return t(drawsLeft(seat.view) > 0 ? 'knock_or_play_on' : 'knock_or_void');
}

/** What the status line says after whose turn it is. */
export function adviceOf(turn: GinTurn): string {
  const { seat } = turn;
  const { phase, discard, stock_only } = seat.view;
  if (phase === 'offer')
    return seat.awaited ? t('offer', { card: shortName(discard ?? '') }) : t('their_offer');
  if (!seat.awaited) return settings.prompts ? t('teach_deadwood') : '';
  if (phase === 'draw') return stock_only ? t('both_passed') : drawAdvice(seat);
  return afterDrawing(turn);
}
