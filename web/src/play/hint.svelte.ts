import type { Card } from '../cards/card';
import type { Action, Hint } from '../generated/protocol';
import { match, type Held } from './hand/arrangement';
import type { Layout } from './layout.svelte';
import type { Place } from './places';
import type { OwnSeat } from './seat.svelte';
import { hintWords } from './words/coach';

/** The cards of the hand that an action plays. */
export function cardsOf(action: Action): Card[] {
  switch (action.type) {
    case 'meld':
      return action.melds.flatMap(({ cards }) => cards);
    case 'lay_off':
      return action.cards;
    case 'discard':
      return [action.card];
    case 'swap': {
      const replayed = action.then ? cardsOf(action.then) : [];
      return [action.card, ...replayed.toSpliced(replayed.indexOf(action.take ?? 'JK'), 1)];
    }
    default:
      return [];
  }
}

function placesOf(action: Action): (Place | 'stock')[] {
  switch (action.type) {
    case 'draw':
      return [action.from];
    case 'discard':
    case 'buy':
      return ['discard'];
    case 'meld':
      return ['new'];
    case 'lay_off':
    case 'swap':
      return [`meld-${action.meld}`];
    default:
      return [];
  }
}

/** The coach's suggestion. It picks up the cards, so that one more tap plays it. */
export class Hinting {
  readonly #seat: OwnSeat;
  readonly #layout: Layout;
  #given: { hint: Hint; held: Held[]; step: number; selection: string } | null = $state.raw(null);

  constructor(seat: OwnSeat, layout: Layout) {
    this.#seat = seat;
    this.#layout = layout;
  }

  /** The hint, until the table moves on or the player picks other cards. */
  get shown() {
    const given = this.#given;
    if (given?.step !== this.#seat.game.step || given.selection !== this.#selection) return null;
    const { hint, held } = given;
    return { action: hint.action, held, places: placesOf(hint.action), reason: hintWords(hint) };
  }

  get #selection(): string {
    return `${this.#seat.hand.selected.map(({ id }) => id).sort()}/${this.#layout.held.length}`;
  }

  async ask(): Promise<void> {
    const seat = this.#seat;
    const { hand, game } = seat;
    const hint = (await seat.tell({ type: 'hint' }))?.hint;
    if (!hint || game.step !== seat.game.step) return;
    const { action } = hint;
    const cards = cardsOf(action);
    const staged = action.type === 'meld' && this.#layout.slots.length > 0;
    if (staged) await this.#stage(action);
    else if (match(hand.groups.flat(), cards).missing.length) hand.unstageAll();
    const held = staged ? [] : match(hand.groups.flat(), cards).found;
    if (cards.length) hand.select(held);
    seat.remark = null;
    this.#given = { hint, held, step: game.step, selection: this.#selection };
  }

  /** An action does not say what its wilds stand for, so the server reads each of its melds. */
  async #stage({ melds }: Extract<Action, { type: 'meld' }>): Promise<void> {
    const seat = this.#seat;
    const read = melds.map(async ({ kind, cards }) => {
      const choices = await seat.choices(match(seat.hand.all, cards).found);
      const same = choices?.readings.find(({ meld }) => meld.kind === kind && `${meld.cards}` === `${cards}`);
      return same?.meld ?? { owner: seat.index ?? 0, kind, cards };
    });
    this.#layout.fillAll(await Promise.all(read));
  }
}
