import { JOKER, type Card } from '../../cards/card';
import {
  loosestFirst,
  match,
  moved,
  stepped,
  without,
  type DropPoint,
  type Groups,
  type HeldCard,
} from './arrangement';
import type { SavedHand } from './saved';

/** A meld that the player has set aside, to be laid with others in one play. */
export interface StagedMeld {
  kind: 'set' | 'run';
  /** In the meld's own order. */
  held: HeldCard[];
  standsFor: (string | null)[];
}

const idsOf = (cards: readonly HeldCard[]) => cards.map(({ id }) => id);

/** What the player has done with their cards. The server only ever says which cards there are. */
export class Hand {
  /** The cards that are being dragged. */
  carried: HeldCard[] = $state.raw([]);
  /** Counts changes of selection, so that a deliberate tap can be told from a repeated one. */
  touches = 0;

  /** Staged and played cards keep their places here, for when they come back. */
  #groups: Groups = $state.raw([]);
  #selected: number[] = $state.raw([]);
  #fresh: number[] = $state.raw([]);
  /** By slot. */
  #staged: (StagedMeld | null)[] = $state.raw([]);
  /** Cards that an undo may yet bring back, the latest first. */
  #played: number[] = $state.raw([]);
  /** Drawn cards that the player has not moved yet. */
  #unplaced: number[] = $state.raw([]);
  #nextId = 0;

  readonly #stagedCards = $derived(this.#staged.flatMap((meld) => meld?.held ?? []));
  /** Every card held, staged or not. */
  readonly all = $derived(without(this.#groups, this.#played).flat());
  /** The groups on show. */
  readonly groups = $derived(without(this.#groups, [...this.#played, ...idsOf(this.#stagedCards)]));
  readonly selected = $derived(this.groups.flat().filter(({ id }) => this.#selected.includes(id)));
  /** The cards in the player's fingers: those being dragged, or else those selected. */
  readonly active = $derived(this.carried.length ? this.carried : this.selected);

  get staged(): readonly (StagedMeld | null)[] {
    return this.#staged;
  }

  get saved(): SavedHand {
    return {
      groups: this.#groups,
      selected: this.#selected,
      fresh: this.#fresh,
      staged: this.#staged,
      played: this.#played,
      unplaced: this.#unplaced,
    };
  }

  isFresh(id: number): boolean {
    return this.#fresh.includes(id);
  }

  /** The groups on show as they will be once a card is drawn, with a placeholder for that card last. */
  groupsAfterDraw(): Groups {
    return this.#withAdded(this.groups, [{ id: -1, card: JOKER }]);
  }

  /** Every card held, from those that belong with nothing to those that are staged. */
  loosestFirst(): HeldCard[] {
    return [...loosestFirst(this.groups), ...this.#stagedCards];
  }

  restore(saved: Pick<SavedHand, 'groups'> & Partial<SavedHand>): void {
    this.#groups = saved.groups;
    this.#selected = saved.selected ?? [];
    this.#fresh = saved.fresh ?? [];
    this.#staged = saved.staged ?? [];
    this.#played = saved.played ?? [];
    this.#unplaced = saved.unplaced ?? [];
    this.#nextId = Math.max(this.#nextId - 1, ...idsOf(saved.groups.flat())) + 1;
  }

  deal(cards: readonly Card[], arrange: (cards: HeldCard[]) => Groups): void {
    this.restore({ groups: arrange(this.#identify(cards)) });
  }

  /**
   * Follows the server's list of cards. Of twins, one in `played` leaves first, and then the looser one.
   * Cards that were `undone` return to their places, and any other new card goes last, marked.
   */
  update(cards: readonly Card[], { played = [], undone = false }: Change = {}): void {
    // Undoing a swap takes back the card that it brought.
    const leaving = undone ? this.#fresh : idsOf(played);
    const rank = ({ id }: HeldCard) => Number(leaving.includes(id));
    const stayingFirst = this.loosestFirst().reverse();
    stayingFirst.sort((a, b) => rank(a) - rank(b));
    const { found, missing } = match(stayingFirst, cards);
    const gone = idsOf(this.all.filter(({ id }) => !idsOf(found).includes(id)));

    const drawn = undone ? this.#bringBack(missing) : missing;
    if (gone.length) this.#remove(gone, !undone);
    if (drawn.length) this.#add(drawn);
  }

  /** No play can be undone any more. */
  forgetPlayed(): void {
    if (!this.#played.length) return;
    this.#groups = without(this.#groups, this.#played);
    this.#played = [];
  }

  forgetFresh(): void {
    this.#fresh = [];
  }

  select(cards: readonly HeldCard[]): void {
    this.#selected = idsOf(cards);
  }

  toggle(id: number): void {
    const others = this.#selected.filter((other) => other !== id);
    this.#selected = others.length < this.#selected.length ? others : [...others, id];
    this.touches++;
  }

  /** Puts the hand in a new order. Groups of played cards stay groups, after the rest. */
  arrange(order: (cards: HeldCard[]) => Groups): void {
    this.#groups = [...order(this.all), ...without(this.#groups, idsOf(this.all))];
    this.#unplaced = [];
  }

  move(cards: readonly HeldCard[], to: DropPoint | null): void {
    if (!to) return;
    const ids = idsOf(cards);
    this.#groups = moved(this.#groups, ids, to);
    this.#unplaced = this.#unplaced.filter((id) => !ids.includes(id));
  }

  step(cards: readonly HeldCard[], way: -1 | 1): void {
    this.move(cards, stepped(this.groups, idsOf(cards), way));
  }

  /** Makes a group of the selected cards, just before the group that the first of them is in, and lets go of them. */
  groupSelected(): void {
    const [first] = this.selected;
    if (first) this.move(this.selected, { id: first.id, side: 'before', apart: true });
    this.select([]);
  }

  /** Fills or empties a slot. A card is in one slot at most. */
  stage(slot: number, meld: StagedMeld | null): void {
    const ids = idsOf(meld?.held ?? []);
    this.#unstage(ids);
    const length = Math.max(slot + 1, this.#staged.length);
    this.#staged = Array.from({ length }, (_, index) =>
      index === slot ? meld : (this.#staged[index] ?? null),
    );
    this.#selected = this.#selected.filter((id) => !ids.includes(id));
  }

  unstageAll(): void {
    this.#staged = [];
  }

  /** Empties each slot that holds one of these cards. */
  #unstage(ids: readonly number[]): void {
    this.#staged = this.#staged.map((meld) => (meld?.held.some(({ id }) => ids.includes(id)) ? null : meld));
  }

  #remove(ids: number[], keepPlaces: boolean): void {
    if (keepPlaces) this.#played = [...ids, ...this.#played];
    else this.#groups = without(this.#groups, ids);
    this.#selected = this.#selected.filter((id) => !ids.includes(id));
    this.#unstage(ids);
  }

  /** Returns played cards to the hand. Gives back those of `cards` that were not played from it. */
  #bringBack(cards: readonly Card[]): Card[] {
    const everyCard = this.#groups.flat();
    const played = this.#played.flatMap((id) => everyCard.find((card) => card.id === id) ?? []);
    const { found, missing } = match(played, cards);
    if (found.length) this.#played = this.#played.filter((id) => !idsOf(found).includes(id));
    return missing;
  }

  /** New cards lie apart from the player's groups, with any others that have not been given a place. */
  #withAdded(groups: Groups, added: HeldCard[]): Groups {
    const last = groups.at(-1) ?? [];
    const joins = last.every(({ id }) => this.#unplaced.includes(id));
    return joins ? [...groups.slice(0, -1), [...last, ...added]] : [...groups, added];
  }

  #add(cards: readonly Card[]): void {
    const added = this.#identify(cards);
    this.#groups = this.#withAdded(this.#groups, added);
    this.#fresh = idsOf(added);
    this.#unplaced = [...this.#unplaced, ...this.#fresh];
  }

  #identify(cards: readonly Card[]): HeldCard[] {
    return cards.map((card) => ({ id: this.#nextId++, card }));
  }
}

interface Change {
  played?: readonly HeldCard[];
  undone?: boolean;
}
