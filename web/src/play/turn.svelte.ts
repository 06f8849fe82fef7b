import { untrack } from 'svelte';
import { shortName, slotName } from '../cards/names';
import type { Action, Choices, MeldView, Pile, Play } from '../generated/protocol';
import { t } from '../i18n/play';
import { t as rule } from '../i18n/refusals';
import { match, type Held } from './hand/arrangement';
import { Hinting } from './hint.svelte';
import { Layout } from './layout.svelte';
import { indexOf, type Controls, type Place } from './places';
import { Questions } from './questions.svelte';
import { looksWild } from './rules';
import type { OwnSeat } from './seat.svelte';
import { refusalWords } from './words/refusals';
import { meldsWay, playWay } from './words/ways';

export type Command = 'stock' | 'take' | 'lay' | 'discard' | 'undo' | 'hint' | 'buy' | 'pass';

/** A second tap on the pile this soon after taking from it is a slip, not a discard. */
const DOUBLE_TAP_MS = 500;

/** Turns taps, drops and keys into plays. What is legal always comes from the server. */
export class Turn implements Controls {
  readonly seat: OwnSeat;
  readonly layout: Layout;
  readonly hinting: Hinting;
  readonly questions = new Questions();
  over: Place | null = $state(null);
  #carried: Held[] = $state.raw([]);
  #known: { held: readonly Held[]; choices: Choices } | null = $state.raw(null);
  #tookAt = -Infinity;

  /** The cards in the player's fingers: those being dragged, or else those selected. */
  readonly active = $derived.by(() => (this.#carried.length ? this.#carried : this.seat.hand.selected));

  /** Call while a component starts, since it runs effects. */
  constructor(seat: OwnSeat) {
    this.seat = seat;
    this.layout = new Layout(seat);
    this.hinting = new Hinting(seat, this.layout);
    $effect(() => {
      // A question about an earlier position has no answer any more.
      void seat.position;
      untrack(() => this.questions.answer(null));
    });
    $effect(() => {
      const held = this.active;
      if (!held.length || !seat.online || seat.view.result) return;
      let current = true;
      void seat.choices(held).then((choices) => current && choices && (this.#known = { held, choices }));
      return () => (current = false);
    });
  }

  /** The server's last word on the active cards, if it has come. */
  get choices(): Choices | null {
    const { held = [], choices = null } = this.#known ?? {};
    const same =
      held.length === this.active.length && held.every(({ id }) => this.active.some((one) => one.id === id));
    return same && held.length ? choices : null;
  }

  get carrying(): boolean {
    return this.#carried.length > 0;
  }

  get mayDraw(): boolean {
    return this.seat.awaited && this.seat.view.phase === 'draw' && !this.seat.halted;
  }

  get hinted(): readonly (Place | 'stock')[] {
    return this.hinting.shown?.places ?? [];
  }

  get lit(): Place[] {
    const { choices, active, seat, layout } = this;
    const slots = choices ? layout.openFor(choices).map((slot): Place => `slot-${slot}`) : [];
    if (!seat.mayPlay) return slots;
    // Where a single card fits is known ahead, so it lights up without waiting for the server.
    const known =
      active.length === 1 && seat.own?.down && seat.advice?.fits.find(({ card }) => card === active[0]?.card);
    const targets = choices?.plays.map(({ target }) => target) ?? (known ? known.melds : []);
    const plays = targets.map((target): Place => (target === null ? 'new' : `meld-${target}`));
    const discard: Place[] = active.length === 1 && active[0]?.card !== seat.view.barred ? ['discard'] : [];
    return [...slots, ...plays, ...discard];
  }

  /** The button that most likely comes next. */
  get expected(): Command | null {
    const { active, seat, layout, lit } = this;
    if (!seat.mayPlay || seat.halted) return null;
    if (this.#hintedPlay) return 'lay';
    if (
      active.length === 1 &&
      (!lit.some((place) => place !== 'discard') || this.hinted.includes('discard'))
    ) {
      return lit.includes('discard') ? 'discard' : null;
    }
    return (active.length ? lit.length : layout.complete || this.proposal) ? 'lay' : null;
  }

  /** The melds that would fill the slots, if the hand holds them. */
  get proposal(): MeldView[] | null {
    const melds = this.seat.advice?.proposal;
    return this.layout.slots.length && melds?.length ? melds : null;
  }

  /** Why the command cannot be given now, if it cannot. */
  obstacle(command: Command): string | undefined {
    const { seat, layout, choices } = this;
    const { view, hand } = seat;
    const [first, second] = hand.selected;
    const halted = seat.halted;
    if (halted) return halted;
    switch (command) {
      case 'stock':
      case 'take':
        return this.mayDraw ? undefined : (seat.unready ?? rule('already_drawn'));
      case 'buy':
      case 'pass':
        return seat.awaited && view.phase === 'buy' ? undefined : rule('nothing_to_buy');
      case 'hint':
        if (!seat.table.settings.hints) return rule('hints_off');
        return seat.awaited ? undefined : rule('not_your_turn');
      case 'undo':
        if (layout.started) return undefined;
        if (seat.rules.undo === 'forbidden') return rule('undo_off');
        return seat.mayPlay && view.can_undo ? undefined : rule('nothing_to_undo');
      case 'discard':
        if (seat.unready) return seat.unready;
        if (!first || second) return t('select_one');
        return first.card === view.barred
          ? rule('discard_barred', { card: shortName(first.card) })
          : undefined;
      case 'lay':
        if (this.#hintedPlay) return undefined;
        if (first && (!choices || layout.openFor(choices).length)) return choices ? undefined : seat.unready;
        if (layout.complete || choices?.plays.length) return seat.unready;
        if (choices) return this.#whyNoMeld(choices);
        if (this.proposal) return undefined;
        return layout.isContract && seat.advice?.lacking
          ? t('not_yet', { count: seat.advice.lacking })
          : (seat.unready ?? rule('no_cards'));
    }
  }

  async run(command: Command): Promise<void> {
    const { seat } = this;
    if (seat.busy) return;
    const obstacle = this.obstacle(command);
    if (obstacle) return seat.say(obstacle);
    switch (command) {
      case 'stock':
      case 'take':
        if (command === 'take') this.#tookAt = performance.now();
        return seat.play([{ type: 'draw', from: command === 'take' ? 'discard' : 'stock' }]);
      case 'buy':
      case 'pass':
        return seat.play([{ type: command }]);
      case 'hint':
        return this.hinting.ask();
      case 'undo':
        return this.layout.started ? seat.hand.unstageAll() : seat.play([{ type: 'undo' }]);
      case 'discard':
        return this.#discard(seat.hand.selected);
      case 'lay':
        return this.#lay(seat.hand.selected);
    }
  }

  draw(from: Pile): void {
    void this.run(from === 'stock' ? 'stock' : 'take');
  }

  pick(place: Place | 'stock'): void {
    const { seat } = this;
    if (place === 'stock') return this.draw(place);
    if (place === 'discard' && seat.view.phase === 'buy' && seat.awaited) return void this.run('buy');
    if (place === 'discard' && !seat.mayPlay) return this.draw(place);
    if (place === 'discard' && performance.now() - this.#tookAt < DOUBLE_TAP_MS) return;
    void this.put(seat.hand.selected, place);
  }

  carry(held: Held[], over: Place | null): void {
    this.#carried = held;
    this.over = over;
  }

  /** Plays the cards on that place, or says why they do not go there. */
  async put(held: Held[], place: Place): Promise<void> {
    const { seat } = this;
    if (seat.busy) return;
    if (place.startsWith('slot')) return this.#toSlot(held, indexOf(place));
    const obstacle = seat.halted ?? seat.unready;
    if (obstacle) return seat.say(obstacle);
    if (place === 'discard') return this.#discard(held);
    if (!held.length) return seat.say(rule('no_cards'));
    const choices = await seat.choices(held);
    if (!choices) return;
    const target = place === 'new' ? null : indexOf(place);
    const plays = choices.plays.filter((play) => play.target === target);
    if (plays.length) return this.#playOneOf(plays, held);
    const why = target === null ? choices.no_meld : choices.misfits[target];
    if (why) seat.say(refusalWords(why));
  }

  get #hintedPlay(): Action | null {
    const { action, held } = this.hinting.shown ?? {};
    return action && held?.length && action.type !== 'discard' ? action : null;
  }

  #whyNoMeld({ readings, no_meld, misfits }: Choices): string {
    // One or two cards were surely meant for a meld on the table.
    const few = this.active.length < 3 && this.seat.own?.down && misfits.length;
    if (few)
      return misfits.some((why) => why?.code === 'must_keep_discard')
        ? rule('must_keep_discard')
        : t('fits_nowhere');
    if (readings.length && this.layout.isContract) return t('fits_no_slot');
    return no_meld ? refusalWords(no_meld) : t('fits_nowhere');
  }

  async #discard(held: Held[]): Promise<void> {
    const { seat, layout } = this;
    const [first, second] = held;
    if (!first || second) return seat.say(t('select_one'));
    const { card } = first;
    if (seat.hand.all.length > 1 && card !== seat.view.barred) {
      const doubt = looksWild(seat.rules, card)
        ? 'wild'
        : layout.isContract && layout.complete
          ? 'staged'
          : (await seat.meldsFitting(card)).length &&
            (seat.own?.down || !layout.slots.length ? 'fits' : 'fits_others');
      if (doubt && !(await this.questions.confirm(card, doubt))) return;
    }
    await seat.play([{ type: 'discard', card }], held);
  }

  async #lay(held: Held[]): Promise<void> {
    const { seat, layout } = this;
    // A hint may lay several melds, or choose among readings, so it is played as it was given.
    const hint = this.#hintedPlay;
    if (hint) return seat.play([hint], held);
    const choices = held.length ? await seat.choices(held) : null;
    if (held.length && !choices) return;
    const [slot] = choices ? layout.openFor(choices) : [];
    const alone = choices?.plays.some(({ target }) => target === null) && !layout.started;

    if (choices?.plays.length && seat.mayPlay && (alone || slot === undefined)) {
      return this.#playOneOf(choices.plays, held);
    }
    if (choices && slot !== undefined) {
      await this.#stage(slot, held, choices);
      if (!layout.isContract || !layout.complete || !seat.mayPlay) return;
    }
    if (layout.complete) return seat.play([layout.action], layout.held);
    if (choices) seat.say(this.#whyNoMeld(choices));
    else if (this.proposal) layout.fillAll(this.proposal);
  }

  /** With cards, fills the slot, adds to it or replaces it. Without, takes its cards back to be changed. */
  async #toSlot(held: Held[], slot: number): Promise<void> {
    const { seat, layout } = this;
    const there = seat.hand.staged[slot]?.held ?? [];
    if (!held.length && there.length) {
      seat.hand.stage(slot, null);
      return seat.hand.select(there);
    }
    if (!held.length) return this.#suggest(slot);
    if (!seat.online) return seat.say(rule('offline'));

    const tries = there.length ? [[...there, ...held], held] : [held];
    const answers = await Promise.all(tries.map((cards) => seat.choices(cards)));
    const fitting = answers.findIndex((choices) => choices && layout.readingsFor(slot, choices).length);
    const [cards, choices] = [tries[fitting], answers[fitting]];
    if (cards && choices) return this.#stage(slot, cards, choices);

    const [first] = answers;
    const needed = layout.slots[slot];
    const whole = first?.plays.find(({ target }) => target === null);
    if (whole) layout.fillAll(whole.outcome);
    else if (first?.readings.length && needed)
      seat.say(t('not_this_slot', { slot: slotName(needed.kind, needed.length) }));
    else if (first?.no_meld) seat.say(refusalWords(first.no_meld));
  }

  /** An empty slot proposes the whole contract if it can be laid, and else points out the best cards for it. */
  #suggest(slot: number): void {
    const { seat, layout } = this;
    if (this.proposal && !layout.started) return layout.fillAll(this.proposal);
    const { found } = match(seat.hand.groups.flat(), seat.advice?.slots[slot]?.cards ?? []);
    if (found.length) seat.hand.select(found);
    else seat.say(rule('no_cards'));
  }

  async #stage(slot: number, held: Held[], choices: Choices): Promise<void> {
    const melds = this.layout.readingsFor(slot, choices).map(({ meld }) => meld);
    const meld = melds.length > 1 ? await this.questions.choose(melds, (meld) => meldsWay([meld])) : melds[0];
    if (meld) this.layout.fill(slot, meld, held);
  }

  async #playOneOf(plays: Play[], held: Held[]): Promise<void> {
    const [only] = plays;
    // Where a freed wild goes is a choice of its own, so it is shown even if there is only one place.
    const plain =
      plays.length === 1 && !only?.actions.some((action) => action.type === 'swap' && action.then);
    const play = plain ? only : await this.questions.choose(plays, (play) => playWay(play, this.seat.nameOf));
    if (play) await this.seat.play(play.actions, held);
  }
}
