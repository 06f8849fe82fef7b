import type { Action, Card, Event, Reason, RuleOptions, SeatView } from '../../generated/protocol';

/** How seats and cards are named in a sentence. */
export interface Naming {
  seat(seat: number): string;
  card(card: Card): string;
  /** Leaves out the cards of new melds, which lie on the table anyway. */
  brief?: boolean;
}

/** A family's own words. Where it gives none, those that all games share are used. */
export interface Wording {
  /** An event with a seat reads on from that seat's name. */
  event(event: Event, naming: Naming): string | undefined;
  /** An action as an order, without a full stop. */
  action(action: Action): string | undefined;
  /** Why the coach suggests an action. It follows a colon. */
  reason(reason: Reason): string | undefined;
  /** Looks up `refusal.CODE`, and `phase.PHASE` for what must be done before playing. */
  message(key: string, facts: object): string | undefined;
  /** A sentence that says whether high or low scores are good. */
  goal(rules: RuleOptions): string;
  /** Where a seat stands, apart from its score. */
  standing(rules: RuleOptions, seat: SeatView): string | undefined;
}
