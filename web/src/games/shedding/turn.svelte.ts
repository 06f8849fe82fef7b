import type { Choices, MeldView, Pile } from '../../generated/protocol';
import { t as play } from '../../i18n/play';
import { t as refusal } from '../../i18n/refusals';
import { cardsToDiscard, drawCommand, hintCommand, whyNotDiscard } from '../../play/commands';
import { match, type HeldCard } from '../../play/hand/arrangement';
import { indexOf, type Place } from '../../play/places';
import type { OwnSeat } from '../../play/seat.svelte';
import type { Command, Prompt, Turn } from '../../play/turn';
import { refusalWords } from '../../play/words/refusals';
import { t } from './messages';
import { discard, playOn, playOneOf, putInSlot, stage } from './plays';
import { promptOf } from './prompt';
import { Staging } from './staging';

/** Melds that "Lay down" has only just set aside are not laid by a second tap: there was no time to look at them. */
const LOOK_MS = 1000;

/** Laying melds and contracts, laying off, swapping, buying and discarding. */
export class SheddingTurn implements Turn {
  readonly seat: OwnSeat;
  readonly staging: Staging;
  #answered: { cards: readonly HeldCard[]; choices: Choices } | null = $state.raw(null);
  #stagedAt = -Infinity;

  /** Call while a component starts, since it runs effects. */
  constructor(seat: OwnSeat) {
    this.seat = seat;
    this.staging = new Staging(seat);
    $effect(() => {
      const cards = seat.hand.active;
      if (!cards.length || !seat.online || seat.finished) return;
      let current = true;
      void seat.choices(cards).then((choices) => {
        if (current && choices) this.#answered = { cards, choices };
      });
      return () => (current = false);
    });
  }

  get buttons(): Command[] {
    return [hintCommand(this.seat), this.#undo, this.#lay, this.#discard];
  }

  get shortcuts(): Command[] {
    const draws = [drawCommand(this.seat, 'stock'), drawCommand(this.seat, 'discard')];
    return this.buying ? [...draws, this.buy, this.pass] : draws;
  }

  get prompt(): Prompt {
    return promptOf(this);
  }

  get buying(): boolean {
    return (this.seat.rules.buying ?? 'off') !== 'off';
  }

  get buy(): Command {
    return { ...this.#answerOffer('buy'), key: 'b', label: t('may_i'), help: t('key_buy'), primary: true };
  }

  get pass(): Command {
    return { ...this.#answerOffer('pass'), key: 'p', label: t('no_thanks'), help: t('key_pass') };
  }

  /** The server's last word on the active cards, if it has come. */
  get choices(): Choices | null {
    if (!this.#answered) return null;
    const { cards, choices } = this.#answered;
    const { active } = this.seat.hand;
    const same =
      cards.length === active.length && cards.every(({ id }) => active.some((one) => one.id === id));
    return same ? choices : null;
  }

  get litPlaces(): Place[] {
    const { choices, seat, staging } = this;
    const slots = choices ? staging.openFor(choices).map((slot): Place => `slot-${slot}`) : [];
    if (!seat.mayPlay) return slots;
    const targets = choices?.plays.map(({ target }) => target) ?? this.#knownFits;
    const plays = targets.map((target): Place => (target === null ? 'new' : `meld-${target}`));
    const pile: Place[] = whyNotDiscard(seat, seat.hand.active) ? [] : ['discard'];
    return [...slots, ...plays, ...pile];
  }

  /** The melds that would fill the slots, if the hand holds them. */
  get proposal(): MeldView[] | null {
    const melds = this.seat.advice?.proposal;
    return this.staging.slots.length && melds?.length ? melds : null;
  }

  get whyNotLay(): string | undefined {
    const { seat, staging, choices } = this;
    if (this.#layFollowsHint) return undefined;
    // Until the server has answered, the selection has the benefit of the doubt.
    if (seat.hand.selected.length && !choices) return seat.whyCannotPlay;
    if (choices && staging.openFor(choices).length) return undefined;
    if (staging.complete || choices?.plays.length) return seat.whyCannotPlay;
    if (choices) return this.#whyNoMeld(choices);
    if (this.proposal) return undefined;
    if (staging.isContract && seat.advice?.lacking) return t('not_yet', { count: seat.advice.lacking });
    return seat.whyCannotPlay ?? refusal('no_cards');
  }

  draw(from: Pile): Command {
    return from === 'discard' && !this.buy.whyNot ? this.buy : drawCommand(this.seat, from);
  }

  async put(cards: HeldCard[], place: Place): Promise<void> {
    const { seat, staging } = this;
    if (place.startsWith('slot')) {
      return cards.length ? putInSlot(seat, staging, indexOf(place), cards) : this.#tapSlot(indexOf(place));
    }
    const why = seat.whyHalted ?? seat.whyCannotPlay;
    if (why) return seat.explain(why);
    if (place === 'discard') return discard(seat, staging, cards);
    return playOn(seat, place === 'new' ? null : indexOf(place), cards);
  }

  /** Where a single card fits is known ahead, so it lights up without waiting for the server. */
  get #knownFits(): number[] {
    const { own, advice, hand } = this.seat;
    if (hand.active.length !== 1 || !own?.down) return [];
    return advice?.fits.find(({ card }) => card === hand.active[0]?.card)?.melds ?? [];
  }

  /** "Lay down" plays a hint where the player has prepared nothing else. */
  get #layFollowsHint(): boolean {
    const { hand, hints } = this.seat;
    const { action, cards = [] } = hints.shown ?? {};
    if (!cards.length || action?.type === 'discard' || this.staging.started) return false;
    return hand.selected.every(({ id }) => cards.some((card) => card.id === id));
  }

  get #undo(): Command {
    const { seat, staging } = this;
    const button = { key: 'u', label: t('button_undo') };
    if (staging.started) return { ...button, run: () => seat.hand.unstageAll() };
    let whyNot: string | undefined;
    if (seat.rules.undo === 'forbidden') whyNot = refusal('undo_off');
    else if (!seat.mayPlay || !seat.view.can_undo) whyNot = refusal('nothing_to_undo');
    return { ...button, whyNot, run: () => seat.play([{ type: 'undo' }]) };
  }

  get #lay(): Command {
    const { seat, staging } = this;
    const prepared = seat.hand.active.length ? this.#fitsMeld : staging.complete || !!this.proposal;
    return {
      key: 'l',
      label: t('button_lay'),
      help: t('key_lay'),
      whyNot: this.whyNotLay,
      primary: seat.mayPlay && !this.#discard.primary && (this.#layFollowsHint || prepared),
      run: () => (this.#layFollowsHint ? seat.hints.accept() : this.#layDown(seat.hand.selected)),
    };
  }

  get #discard(): Command {
    const { seat, staging } = this;
    const cards = cardsToDiscard(seat);
    const whyNot = whyNotDiscard(seat, cards);
    return {
      key: 'd',
      label: play('button_discard'),
      whyNot,
      primary: !whyNot && (!this.#fitsMeld || seat.hints.shown?.action.type === 'discard'),
      run: () => discard(seat, staging, cards),
    };
  }

  get #fitsMeld(): boolean {
    return this.litPlaces.some((place) => place !== 'discard');
  }

  #answerOffer(type: 'buy' | 'pass'): Pick<Command, 'whyNot' | 'run'> {
    const { seat } = this;
    const offered = seat.awaited && seat.view.phase === 'buy';
    return { whyNot: offered ? undefined : refusal('nothing_to_buy'), run: () => seat.play([{ type }]) };
  }

  #whyNoMeld({ readings, no_meld, misfits }: Choices): string {
    // One or two cards were surely meant for a meld on the table.
    if (this.seat.hand.active.length < 3 && this.seat.own?.down && misfits.length) {
      const isLastCard = misfits.some((why) => why?.code === 'must_keep_discard');
      return isLastCard ? refusal('must_keep_discard') : t('fits_nowhere');
    }
    if (readings.length && this.staging.isContract) return t('fits_no_slot');
    return no_meld ? refusalWords(no_meld) : t('fits_nowhere');
  }

  async #layDown(cards: HeldCard[]): Promise<void> {
    const { seat, staging } = this;
    if (!cards.length) return this.#layStaged();
    const choices = await seat.choices(cards);
    if (!choices) return;
    const [slot] = staging.openFor(choices);
    const standsAlone = !staging.started && choices.plays.some(({ target }) => target === null);
    if (choices.plays.length && seat.mayPlay && (standsAlone || slot === undefined)) {
      return playOneOf(seat, choices.plays, cards);
    }
    if (slot === undefined)
      return staging.complete ? this.#layStaged() : seat.explain(this.#whyNoMeld(choices));

    await stage(seat, staging, slot, cards, choices);
    if (staging.isContract && staging.complete && seat.mayPlay)
      await seat.play([staging.action], staging.cards);
    else this.#stagedAt = performance.now();
  }

  /** Lays what is in the slots, or else proposes melds for the empty ones. */
  async #layStaged(): Promise<void> {
    const { seat, staging } = this;
    if (performance.now() - this.#stagedAt < LOOK_MS) return;
    if (staging.complete) return seat.play([staging.action], staging.cards);
    staging.fillEmpty(this.proposal ?? []);
    this.#stagedAt = performance.now();
    if (!staging.complete) seat.explain(t('fill_other_slots'));
  }

  /** A filled slot gives its cards back. An empty one proposes the whole contract, or else the best cards for it. */
  #tapSlot(slot: number): void {
    const { seat, staging } = this;
    const { hand } = seat;
    const there = hand.staged[slot]?.held;
    if (there) {
      hand.stage(slot, null);
      return hand.select(there);
    }
    if (this.proposal && !staging.started) return staging.fillEmpty(this.proposal);
    const { found } = match(hand.groups.flat(), seat.advice?.slots[slot]?.cards ?? []);
    if (found.length) hand.select(found);
    else seat.explain(refusal('no_cards'));
  }
}
