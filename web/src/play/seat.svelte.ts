import { untrack } from 'svelte';
import type { Card } from '../cards/card';
import type { TableConnection } from '../connection/table.svelte';
import type { Ack, Action, Advice, Choices, Command, GameMessage, TableMessage } from '../generated/protocol';
import { formatList } from '../i18n';
import { t } from '../i18n/play';
import { t as rule } from '../i18n/refusals';
import { originsOf, type Origin } from './board/flights';
import { grouped, sorted, type Held } from './hand/arrangement';
import { Hand } from './hand/hand.svelte';
import { loadHand, saveHand } from './hand/saved';
import { Remembered } from './remembered';
import { looksWild, slotsOf } from './rules';
import { refusalWords } from './words/refusals';

const REMARK_MS = 8000;

/** The viewer's place in one game, seated or not: what they see, hold and may ask of the server. */
export class OwnSeat {
  readonly connection: TableConnection;
  readonly hand = new Hand();
  table: TableMessage;
  game: GameMessage;
  /** How the hand stands. It may be one answer behind. */
  advice: Advice | null = $state.raw(null);
  /** Why the last attempt came to nothing. */
  remark: { text: string } | null = $state.raw(null);
  /** A play is on its way, with the cards in `sent`. */
  busy = $state(false);
  sent: readonly Held[] = $state.raw([]);
  /** Where the cards of the last play were. */
  origins: Origin[] = $state.raw([]);

  /** Names the deal that `hand` holds; empty for a spectator. */
  #deal = $state('');
  readonly #answers = new Remembered();
  #remarkTimer: ReturnType<typeof setTimeout> | undefined;

  readonly view = $derived.by(() => this.game.view);
  readonly rules = $derived.by(() => this.table.rules);
  readonly index = $derived.by(() => this.table.you);
  readonly own = $derived(this.index === null ? undefined : this.view.seats[this.index]);
  readonly online = $derived.by(() => this.connection.status === 'open');
  readonly paused = $derived.by(() => this.table.paused_by !== null);
  readonly awaited = $derived(
    this.index !== null && !this.view.result && this.view.waiting.includes(this.index),
  );
  /** The player has drawn, and may meld, lay off, swap and discard. */
  readonly mayPlay = $derived(this.awaited && this.view.phase === 'play');
  /** Changes whenever the server's answers about the hand may. */
  readonly position = $derived(JSON.stringify([this.view.hand?.toSorted(), this.view.melds, this.mayPlay]));

  /** Call while a component starts, since it runs effects. The connection must have a game. */
  constructor(connection: TableConnection) {
    this.connection = connection;
    this.table = $state.raw(connection.table!);
    this.game = $state.raw(connection.game!);
    this.#followHand();

    const { id } = this.game;
    $effect(() =>
      connection.listen((message) => {
        if (message.type === 'table' && message.game_id === id) this.table = message;
        if (message.type !== 'game' || message.id !== id) return;
        this.game = message;
        this.#followHand();
      }),
    );
    $effect(() => {
      if (this.#deal) saveHand(id, this.#deal, this.hand.saved);
    });
    $effect(() => {
      void [this.position, this.hand.selected, this.online];
      this.remark = null;
    });
    $effect(() => {
      void this.position;
      if (this.online) untrack(() => this.view.hand && !this.view.result && void this.#advise());
    });
  }

  readonly nameOf = (seat: number): string => this.table.seats[seat]?.name ?? '';

  /** Why nothing at all can be played, if so. */
  get halted(): string | undefined {
    if (!this.online) return rule('offline');
    if (this.view.result) return rule(this.view.phase === 'game_over' ? 'game_over' : 'hand_over');
    if (this.index === null) return rule('not_seated');
    return this.paused ? rule('paused') : undefined;
  }

  /** Why no card can be played yet, if so. */
  get unready(): string | undefined {
    if (this.mayPlay) return undefined;
    return rule(!this.awaited ? 'not_your_turn' : this.view.phase === 'buy' ? 'buy_or_pass' : 'draw_first');
  }

  /** The people whom the next deal waits for. */
  get notReady(): number[] {
    return this.table.seats.flatMap((one, seat) =>
      one && !one.bot && one.connected && !one.ready && !one.stand_in ? seat : [],
    );
  }

  get winners(): string {
    const first = this.view.seats.flatMap(({ place }, seat) => (place === 1 ? seat : []));
    if (first.length === 1 && first[0] === this.index) return t('you_win');
    return t('wins', { count: first.length, names: formatList(first.map(this.nameOf)) });
  }

  say(text: string): void {
    this.remark = { text };
    clearTimeout(this.#remarkTimer);
    this.#remarkTimer = setTimeout(() => (this.remark = null), REMARK_MS);
  }

  /** Sends a command, and says why if it is refused. */
  async tell(command: Command) {
    const answer = await this.connection.send(command);
    if (answer.type === 'ack') return answer;
    this.say(refusalWords(answer));
    return null;
  }

  /** Plays the actions in order, up to the first that is refused. `held` tells which twins they mean. */
  async play(actions: readonly Action[], held: readonly Held[] = []): Promise<void> {
    if (this.busy) return;
    [this.busy, this.sent] = [true, held];
    for (const action of actions) {
      if (!(await this.tell({ type: 'play', game: this.game.id, step: this.game.step, action }))) break;
    }
    [this.busy, this.sent] = [false, []];
  }

  async choices(held: readonly Held[]): Promise<Choices | undefined> {
    return (await this.#ask({ type: 'choices', cards: held.map(({ card }) => card).sort() }))?.choices;
  }

  async meldsFitting(card: Card): Promise<number[]> {
    if (!this.view.melds.length) return [];
    return (await this.#advise())?.fits.find((fit) => fit.card === card)?.melds ?? [];
  }

  async sort(by: 'suit' | 'rank' | 'melds'): Promise<void> {
    if (by !== 'melds') return this.hand.arrange(this.#sorted(this.hand.all, by));
    const advice = await this.#advise();
    if (advice) this.hand.arrange(grouped(this.hand.all, advice.groups));
    else if (this.halted) this.say(this.halted);
  }

  #sorted(held: readonly Held[], by: 'suit' | 'rank') {
    return sorted(held, by, (card) => looksWild(this.rules, card));
  }

  async #advise(): Promise<Advice | undefined> {
    const advice = (await this.#ask({ type: 'advice' }))?.advice;
    if (advice) this.advice = advice;
    return advice;
  }

  /** Asks once for each position. If that changes meanwhile, it asks again. */
  async #ask(question: Command): Promise<Ack | null> {
    const { position } = this;
    const answer = await this.#answers.get(position, question, () => this.connection.send(question));
    if (position !== this.position) return this.#ask(question);
    return answer.type === 'ack' ? answer : null;
  }

  #followHand(): void {
    const { id, view, events } = this.game;
    const { hand, index } = this;
    const deal = view.hand ? `${view.hand_number}:${index}` : '';
    const cards = view.hand ?? [];
    const mine = events.filter((event) => 'seat' in event && event.seat === index).map(({ type }) => type);
    this.origins = mine.length ? originsOf(this.sent) : [];

    if (deal !== this.#deal) {
      const saved = loadHand(id, deal);
      const slots = slotsOf(this.rules, this.own?.contract);
      const onlySets = slots.length > 0 && slots.every(({ kind }) => kind === 'set');
      if (saved) hand.restore(saved);
      else hand.deal(cards, (held) => this.#sorted(held, onlySets ? 'rank' : 'suit'));
      this.advice = null;
      this.#deal = deal;
    }
    hand.follow(cards, this.sent, mine.includes('undid'));
    if (mine.includes('discarded')) hand.settle();
    if ((this.own?.down || view.result) && hand.staged.length) hand.unstageAll();
  }
}
