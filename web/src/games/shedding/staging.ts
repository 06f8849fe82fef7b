import { meaningsOf } from '../../cards/wilds';
import type { Action, Choices, MeldView, Reading, Slot } from '../../generated/protocol';
import { match, type HeldCard } from '../../play/hand/arrangement';
import type { OwnSeat } from '../../play/seat.svelte';
import { slotsOf } from './contracts';

/** Melds that are set aside until they can be laid together: a contract, or Classic's opening total. */
export class Staging {
  readonly #seat: OwnSeat;

  constructor(seat: OwnSeat) {
    this.#seat = seat;
  }

  get isContract(): boolean {
    const { own } = this.#seat;
    return !!own && !own.down && own.contract !== null;
  }

  /** None where melds are laid one at a time. A `null` slot takes any meld. */
  get slots(): (Slot | null)[] {
    const { own, rules, hand } = this.#seat;
    if (this.isContract) return slotsOf(rules, own?.contract);
    if (!own || own.down || !rules.first_meld_points) return [];
    const used = hand.staged.findLastIndex(Boolean) + 1;
    const hasGap = hand.staged.slice(0, used).includes(null);
    return Array.from({ length: hasGap ? used : used + 1 }, () => null);
  }

  get started(): boolean {
    return this.#seat.hand.staged.some(Boolean);
  }

  get complete(): boolean {
    return this.started && this.slots.every((slot, index) => !slot || this.#seat.hand.staged[index]);
  }

  get cards(): HeldCard[] {
    return this.#seat.hand.staged.flatMap((meld) => meld?.held ?? []);
  }

  get action(): Action {
    const staged = this.#seat.hand.staged.filter((meld) => meld !== null);
    return {
      type: 'meld',
      melds: staged.map(({ kind, held }) => ({ kind, cards: held.map(({ card }) => card) })),
    };
  }

  readingsFor(slot: number, choices: Choices): Reading[] {
    return choices.readings.filter(({ slots }) => !this.isContract || slots.includes(slot));
  }

  /** The empty slots that the cards of `choices` would fill, the most demanding first. */
  openFor(choices: Choices): number[] {
    const { slots } = this;
    return [...slots.keys()]
      .filter((slot) => !this.#seat.hand.staged[slot] && this.readingsFor(slot, choices).length)
      .sort((a, b) => (slots[b]?.length ?? 0) - (slots[a]?.length ?? 0));
  }

  fill(slot: number, meld: MeldView, from: readonly HeldCard[]): void {
    const { found, missing } = match(from, meld.cards);
    if (!missing.length)
      this.#seat.hand.stage(slot, { kind: meld.kind, held: found, standsFor: meaningsOf(meld) });
  }

  /** Sets melds aside in the empty slots, and leaves the filled ones alone. Long melds go to long slots. */
  fillEmpty(melds: readonly MeldView[]): void {
    const { hand } = this.#seat;
    hand.select([]);
    for (const meld of [...melds].sort((a, b) => b.cards.length - a.cards.length)) {
      const slot = this.#emptySlotFor(meld);
      const shown = hand.groups.flat();
      const groupedFirst = hand.loosestFirst().reverse();
      if (slot !== undefined)
        this.fill(
          slot,
          meld,
          groupedFirst.filter((card) => shown.includes(card)),
        );
    }
  }

  #emptySlotFor({ kind, cards }: MeldView): number | undefined {
    const takes = (slot: Slot | null) => !slot || (slot.kind === kind && slot.length <= cards.length);
    const empty = [...this.slots.entries()].filter(
      ([index, slot]) => !this.#seat.hand.staged[index] && takes(slot),
    );
    return empty.sort(([, a], [, b]) => (b?.length ?? 0) - (a?.length ?? 0))[0]?.[0];
  }
}
