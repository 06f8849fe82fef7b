import type { Card } from '../../cards/card';
import type { Event } from '../../generated/protocol';
import { formatList } from '../../i18n';
import { t } from '../../i18n/moves';

/** A line of the log: what one seat did in a row, or without a seat what happened to the table. */
export interface Line {
  seat: number | null;
  text: string;
}

interface Naming {
  seat(seat: number): string;
  card(card: Card): string;
  /** Leaves out the cards of new melds, which lie on the table anyway. */
  brief?: boolean;
}

function words(event: Event, name: Naming): string | undefined {
  const cards = (cards: readonly Card[]) => formatList(cards.map(name.card));
  switch (event.type) {
    case 'dealt':
      return t('dealt', { name: name.seat(event.dealer), number: event.hand_number });
    case 'drew':
      if (!event.card) return t('drew');
      return t(event.from === 'stock' ? 'drew_card' : 'took', { card: name.card(event.card) });
    case 'offered':
      return t('offered', { card: name.card(event.card) });
    case 'bought': {
      const card = name.card(event.card);
      const others = formatList(event.ahead_of.map(name.seat));
      return others ? t('bought_ahead', { card, others }) : t('bought', { card });
    }
    case 'melded': {
      if (name.brief)
        return event.went_down ? t('went_down_brief') : t('melded_brief', { count: event.melds.length });
      const melds = formatList(event.melds.map((meld) => meld.cards.map(name.card).join(' ')));
      return t(event.went_down ? 'went_down' : 'melded', { melds });
    }
    case 'laid_off':
      return t('laid_off', { cards: cards(event.cards) });
    case 'swapped':
      return t('swapped', { card: name.card(event.card), wild: name.card(event.took) });
    case 'undid':
      return t('undid');
    case 'discarded':
      return t('discarded', { card: name.card(event.card) });
    case 'reshuffled':
      return t('reshuffled');
    case 'hand_ended':
      return event.out === null ? t('blocked') : t('went_out', { name: name.seat(event.out) });
    default:
      return undefined;
  }
}

/** Lay-offs in a row read as one, and so do melds. */
function joined(events: readonly Event[]): Event[] {
  const all: Event[] = [];
  for (const event of events) {
    const last = all.at(-1);
    if (event.type === 'laid_off' && last?.type === 'laid_off') {
      all[all.length - 1] = { ...last, cards: [...last.cards, ...event.cards] };
    } else if (event.type === 'melded' && last?.type === 'melded') {
      all[all.length - 1] = { ...last, melds: [...last.melds, ...event.melds] };
    } else {
      all.push(event);
    }
  }
  return all;
}

/** Words events, a line for each turn. A line with a seat reads on from that seat's name. */
export function logLines(events: readonly Event[], name: Naming): Line[] {
  const lines: Line[] = [];
  for (const event of joined(events)) {
    const text = words(event, name);
    if (!text) continue;
    const seat = 'seat' in event ? event.seat : null;
    const last = lines.at(-1);
    if (seat !== null && last?.seat === seat) last.text += `, ${text}`;
    else lines.push({ seat, text });
  }
  return lines;
}

/** The same as whole sentences. */
export function sentences(events: readonly Event[], name: Naming): string[] {
  return logLines(events, name).map(({ seat, text }) =>
    seat === null ? text : `${name.seat(seat)} ${text}.`,
  );
}
