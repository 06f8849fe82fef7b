import type { View } from '../generated/protocol';
import { isRecord } from '../lib/storage';

/** What fixes every shuffle of a game: the server's commitment and each seat's entropy. */
export interface Pledge {
  commitment: string;
  entropy: string[];
}

/** The cards in sight after a number of steps. A hand is `null` where it was hidden. */
export interface Sighting {
  step: number;
  stock: number;
  discard: string | null;
  hands: (string | null)[];
}

const FAULTS = ['pledge', 'secret', 'shuffle', 'cards'] as const;
export type Fault = (typeof FAULTS)[number];
/** `consistent`: all agrees, but this browser did not see the pledge before the first deal. */
export type Verdict = 'checked' | 'consistent' | 'unchecked' | Fault;

/** What this browser saw of one game. */
export interface Note {
  code: string;
  /** `null` in the waiting room. */
  game: string | null;
  pledge: Pledge;
  /** The entropy of this browser's seat, if it has one. */
  own: string;
  /** Whether the pledge was seen before the first deal. */
  early: boolean;
  /** Whether the server has since shown another pledge. */
  broken: boolean;
  /** By hand, until that hand has been checked. */
  seen: Record<string, Sighting[]>;
  verdicts: Record<string, Verdict>;
}

export function isFault(verdict: Verdict | undefined): verdict is Fault {
  return FAULTS.some((fault) => fault === verdict);
}

/** A hand as text that does not depend on its order. */
export function spell(cards: string[]): string {
  return cards.toSorted().join('');
}

export function sighting(step: number, view: View, you: number | null): Sighting {
  const hands = view.seats.map((_, seat) => (seat === you && view.hand) || view.result?.left[seat]);
  return {
    step,
    stock: view.stock,
    discard: view.discard,
    hands: hands.map((hand) => (hand ? spell(hand) : null)),
  };
}

export function samePledge(a: Pledge, b: Pledge): boolean {
  return a.commitment === b.commitment && a.entropy.join() === b.entropy.join();
}

/** The note for a game seen for the first time. `waiting` is the last note from its waiting room. */
export function firstNote(
  code: string,
  game: string | null,
  pledge: Pledge,
  own: string,
  waiting?: Note,
): Note {
  // A new commitment clears all entropy, so one that comes with our old entropy was picked knowing it.
  const broken =
    waiting?.pledge.commitment === pledge.commitment
      ? waiting.broken
      : !!waiting?.own && pledge.entropy.includes(waiting.own);
  const early = !!waiting && samePledge(waiting.pledge, pledge);
  return { code, game, pledge, own, early, broken, seen: {}, verdicts: {} };
}

const isText = (value: unknown) => typeof value === 'string';

function isSighting(value: unknown): boolean {
  if (!isRecord(value) || !Array.isArray(value.hands)) return false;
  const cards = [value.discard, ...value.hands];
  return (
    [value.step, value.stock].every(Number.isInteger) && cards.every((text) => text === null || isText(text))
  );
}

/** Garbage in storage must never raise a false alarm. */
export function isNote(value: unknown): value is Note {
  if (!isRecord(value)) return false;
  const { code, game, pledge, seen, verdicts } = value;
  return (
    isText(code) &&
    [value.early, value.broken].every((flag) => typeof flag === 'boolean') &&
    (game === null || isText(game)) &&
    isRecord(pledge) &&
    isText(pledge.commitment) &&
    Array.isArray(pledge.entropy) &&
    pledge.entropy.every(isText) &&
    isRecord(seen) &&
    Object.values(seen).every((list) => Array.isArray(list) && list.every(isSighting)) &&
    isRecord(verdicts) &&
    Object.values(verdicts).every((verdict) =>
      [...FAULTS, 'checked', 'consistent', 'unchecked'].includes(verdict as string),
    )
  );
}
