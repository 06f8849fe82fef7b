import { shortName } from '../cards/names';
import { formatList } from '../i18n';
import { t } from '../i18n/play';
import { settings } from '../lib/settings.svelte';
import type { Turn } from './turn.svelte';
import { sentences } from './words/events';

/** Whose turn it is, and what to do. */
export interface Prompt {
  lead: string;
  rest: string;
}

function whileWaiting({ seat, layout, lit }: Turn): Prompt {
  const { view, nameOf } = seat;
  if (view.phase === 'buy') {
    const lead = t('on_offer', { card: shortName(view.discard ?? '') });
    if (seat.index !== null && view.claims?.includes(seat.index)) return { lead, rest: t('you_asked') };
    return { lead, rest: t('waiting_for', { names: formatList(view.waiting.map(nameOf)) }) };
  }
  const lead = t('their_turn', { name: nameOf(view.turn ?? 0) });
  if (!view.hand) return { lead, rest: t('watching') };
  const sale = seat.connection.log.findLast(({ type }) => type === 'bought' || type === 'discarded');
  if (sale?.type === 'bought' && !lit.length) {
    return { lead, rest: sentences([sale], { seat: nameOf, card: shortName }).join(' ') };
  }
  if (lit.length) return { lead, rest: t('set_aside') };
  if (layout.isContract && layout.complete) return { lead, rest: t('lay_next_turn') };
  return { lead, rest: settings.prompts && !seat.own?.down ? t('teach_arrange') : '' };
}

function whilePlaying(turn: Turn): string {
  const { seat, layout, lit, active, choices } = turn;
  const teach = settings.prompts;
  const fits = (kind: string) => lit.some((place) => place.startsWith(kind));
  if (turn.carrying) return t('drop_it');
  if (fits('meld')) return t('tap_lit_meld');
  if (fits('new')) return t('tap_lay');
  const lastSlot = layout.isContract && layout.slots.length - seat.hand.staged.filter(Boolean).length === 1;
  if (fits('slot')) return t(lastSlot ? 'completes_contract' : 'tap_lit_slot');
  if (active.length === 1)
    return turn.obstacle('discard') ?? t(teach ? 'teach_one_selected' : 'one_selected');
  if (layout.complete) return t(layout.isContract ? 'check_proposal' : 'check_opening');
  if (active.length > 2 && choices) return turn.obstacle('lay') ?? '';
  if (active.length) return t('select_more');
  if (turn.proposal) return t(layout.isContract ? 'can_go_down' : 'can_open');
  if (seat.hand.all.length === 1) return t('last_card');
  if (layout.isContract) return t(teach ? 'teach_contract' : 'now_discard');
  if (seat.own?.contract === null) return t(teach ? 'teach_classic' : 'play_or_discard');
  return t(teach ? 'teach_lay_off' : 'play_or_discard');
}

export function prompt(turn: Turn): Prompt {
  const { seat } = turn;
  const { view, nameOf } = seat;
  if (!seat.online) return { lead: t('reconnecting'), rest: t('nothing_lost') };
  if (view.phase === 'game_over') return { lead: t('game_over'), rest: seat.winners };
  if (seat.paused) return { lead: t('paused'), rest: '' };
  if (view.phase === 'hand_over') {
    const names = formatList(seat.notReady.map(nameOf));
    const mine = seat.index !== null && seat.notReady.includes(seat.index);
    return { lead: t('hand_over'), rest: mine ? t('tap_next') : names && t('waiting_for', { names }) };
  }
  if (!seat.awaited) return whileWaiting(turn);
  if (view.phase === 'buy')
    return { lead: t('on_offer', { card: shortName(view.discard ?? '') }), rest: t('buy_terms') };
  const draw = view.discard
    ? t(settings.prompts ? 'teach_draw' : 'draw', { card: shortName(view.discard) })
    : t('draw_stock');
  return { lead: t('your_turn'), rest: view.phase === 'draw' ? draw : whilePlaying(turn) };
}
