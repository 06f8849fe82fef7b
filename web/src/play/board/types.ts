import type { Card, Event, RuleOptions, View } from '../../generated/protocol';
import type { Origin } from './flights';

/** Who is in a seat, as far as a board shows it. */
export interface Occupant {
  name: string;
  bot?: boolean;
  away?: boolean;
  /** A word beside the name, such as "away". */
  note?: string;
}

/** What every family's board shows. It fills its parent's height, and knows nothing of a socket. */
export interface BoardProps {
  view: View;
  rules: RuleOptions;
  occupants: readonly Occupant[];
  /** By seat, the hands to show face up. */
  hands?: readonly (readonly Card[] | null)[];
  /** The seat that is drawn nearest to the viewer. */
  viewpoint?: number | null;
  /** What led to this view. Each new list is animated once. */
  events?: readonly Event[];
  origins?: readonly Origin[];
}

/** What a game says about a seat, beside its name and card count. */
export interface SeatFacts {
  /** What the seat must lay, which is always in sight. */
  goal?: string;
  /** Shown where there is room, or where there is no goal. */
  details: string[];
  /** How far along a game of numbered steps the seat is. */
  progress?: { step: number; steps: number; label: string };
  /** Shown in place of melds. */
  noMelds: string;
}
