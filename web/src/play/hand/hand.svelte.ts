import type { Card } from '../../cards/card';
import { match, moved, stepped, without, type Groups, type Held, type Landing } from './arrangement';
import type { Saved } from './saved';

/** A meld that the player has set aside, to be laid with others in one play. */
export interface Staged {
  kind: 'set' | 'run';
  /** In the meld's own order. */
  held: Held[];
  standsFor: (string | null)[];
}

const idsOf = (held: readonly Held[]) => held.map(({ id }) => id);

/** What the player has done with their cards. The server only ever says which cards there are. */
export class Hand {
  #groups: Groups = $state.raw([]);
  #selected: number[] = $state.raw([]);
  #fresh: number[] = $state.raw([]);
  /** By slot. These cards keep their places in `#groups`, for when they come back. */
  #staged: (Staged | null)[] = $state.raw([]);
  /** Arrangements from before this turn's plays, so that an undo puts cards back where they were. */
  #earlier: Groups[] = [];
  #nextId = 0;

  readonly all = $derived(this.#groups.flat());
  /** The groups on show: all but what is staged. */
  readonly groups = $derived(without(this.#groups, idsOf(this.#staged.flatMap((meld) => meld?.held ?? []))));
  readonly selected = $derived(this.groups.flat().filter(({ id }) => this.#selected.includes(id)));

  get staged(): readonly (Staged | null)[] {
    return this.#staged;
  }

  get saved(): Saved {
    return { groups: this.#groups, selected: this.#selected, fresh: this.#fresh, staged: this.#staged };
  }

  isFresh(id: number): boolean {
    return this.#fresh.includes(id);
  }

  restore({ groups, selected, fresh, staged }: Saved): void {
    [this.#groups, this.#selected, this.#fresh, this.#staged] = [groups, selected, fresh, staged];
    this.#earlier = [];
    this.#nextId = Math.max(this.#nextId - 1, ...idsOf(groups.flat())) + 1;
  }

  deal(cards: readonly Card[], arrange: (held: Held[]) => Groups): void {
    this.restore({ groups: arrange(this.#take(cards)), selected: [], fresh: [], staged: [] });
  }

  /** Follows the server's list of cards. Of twins, one in `played` leaves first. New cards go last, marked. */
  follow(cards: readonly Card[], played: readonly Held[], undone: boolean): void {
    const earlier = undone ? this.#earlier.pop() : undefined;
    if (earlier) this.#groups = earlier;
    const leaving = ({ id }: Held) => Number(idsOf(played).includes(id));
    const { found, missing } = match(
      [...this.all].sort((a, b) => leaving(a) - leaving(b)),
      cards,
    );
    const gone = idsOf(this.all.filter((held) => !found.includes(held)));
    if (!gone.length && !missing.length) return;
    if (gone.length && !undone) this.#earlier.push(this.#groups);

    const added = this.#take(missing);
    const kept = without(this.#groups, gone);
    this.#groups = added.length ? [...kept.slice(0, -1), [...(kept.at(-1) ?? []), ...added]] : kept;
    this.#selected = this.#selected.filter((id) => !gone.includes(id));
    this.#staged = this.#staged.map((meld) => (meld?.held.some(({ id }) => gone.includes(id)) ? null : meld));
    if (added.length && !undone) this.#fresh = idsOf(added);
  }

  /** The turn is over: nothing is new any more, and nothing can be undone. */
  settle(): void {
    this.#fresh = [];
    this.#earlier = [];
  }

  select(held: readonly Held[]): void {
    this.#selected = idsOf(held);
  }

  toggle(id: number): void {
    const others = this.#selected.filter((other) => other !== id);
    this.#selected = others.length < this.#selected.length ? others : [...others, id];
  }

  arrange(groups: Groups): void {
    this.#groups = groups;
    this.#earlier = [];
  }

  move(held: readonly Held[], to: Landing | null): void {
    if (to) this.arrange(moved(this.#groups, idsOf(held), to));
  }

  step(held: readonly Held[], way: -1 | 1): void {
    this.move(held, stepped(this.groups, idsOf(held), way));
  }

  /** Makes a group of the cards, just before the group that the first of them is in. */
  gather(held: readonly Held[]): void {
    const head = this.#groups.find((group) => group.some(({ id }) => id === held[0]?.id))?.[0];
    this.move(held, head ? { id: head.id, side: 'before', apart: true } : null);
  }

  /** Fills or empties a slot. A card is in one slot at most. */
  stage(slot: number, meld: Staged | null): void {
    const ids = idsOf(meld?.held ?? []);
    this.#staged = Array.from({ length: Math.max(slot + 1, this.#staged.length) }, (_, index) => {
      const other = this.#staged[index] ?? null;
      return index === slot ? meld : other?.held.some(({ id }) => ids.includes(id)) ? null : other;
    });
    this.#selected = this.#selected.filter((id) => !ids.includes(id));
  }

  unstageAll(): void {
    this.#staged = [];
  }

  #take(cards: readonly Card[]): Held[] {
    return cards.map((card) => ({ id: this.#nextId++, card }));
  }
}
