import { shortName } from '../cards/names';
import { formatList } from '../i18n';
import { t } from '../i18n/play';
import { settings } from '../lib/settings.svelte';
import type { OwnSeat } from './seat.svelte';
import type { Prompt, Turn } from './turn';

/** Whose turn it is, and what to do. While a hand is in play, the game has the say. */
export function statusOf(seat: OwnSeat, turn: Turn): Required<Prompt> {
  const { view, nameOf, index } = seat;
  if (!seat.online) return { lead: t('reconnecting'), advice: t('nothing_lost') };
  if (view.phase === 'game_over') return { lead: t('game_over'), advice: seat.winners };
  if (seat.paused) return { lead: t('paused'), advice: '' };
  if (view.phase === 'hand_over') {
    const lead = t('hand_over');
    if (index !== null && seat.notReady.includes(index)) return { lead, advice: t('tap_next') };
    const names = formatList(seat.notReady.map(nameOf));
    return { lead, advice: names && t('waiting_for', { names }) };
  }
  const whoseTurn = seat.awaited ? t('your_turn') : t('their_turn', { name: nameOf(view.turn ?? 0) });
  const { lead, advice } = turn.prompt;
  if (lead) return { lead, advice };
  return { lead: whoseTurn, advice: view.hand ? advice : t('watching') };
}

/** How to begin an ordinary turn. */
export function drawAdvice({ view }: OwnSeat): string {
  if (!view.discard) return t('draw_stock');
  return t(settings.prompts ? 'teach_draw' : 'draw', { card: shortName(view.discard) });
}
