import type { Action, Step } from '../generated/protocol';

const isAnswer = (step: Step | undefined) =>
  !!step && 'action' in step && ['buy', 'pass'].includes(step.action.type);

/** Follows where the cards of one hand go. It judges no play, but throws if a card is not where a step says. */
export class Piles {
  hands: string[][];
  /** Top first. */
  stock: string[];
  /** Top last. */
  discards: string[];
  #onTurn = 0;
  #claims: number[] = [];
  /** The seats that are due a card from the stock, which may have to wait for a reshuffle. */
  #owed: number[] = [];
  #beforePlays: string[][] = [];

  constructor(pack: string[], seats: number, handSize: number, leader: number) {
    const dealt = pack.slice(0, seats * handSize);
    this.hands = Array.from({ length: seats }, (_, seat) =>
      dealt.filter((_, index) => (leader + index) % seats === seat),
    );
    this.discards = pack.slice(dealt.length, dealt.length + 1);
    this.stock = pack.slice(dealt.length + 1);
  }

  /** The cards that a reshuffle would take. */
  get underTopDiscard(): string[] {
    return this.discards.slice(0, -1);
  }

  restock(order: string[]): void {
    if (this.stock.length) throw new Error('The stock is not empty');
    this.discards = this.discards.slice(-1);
    this.stock = [...order];
    this.#serve();
  }

  /** `next` is the following step, which tells whether others are still answering an offer to buy. */
  move(seat: number, action: Action, next: Step | undefined): void {
    const hand = this.hands[seat];
    if (!hand) throw new Error(`There is no seat ${seat}`);
    switch (action.type) {
      case 'draw':
        [this.#onTurn, this.#claims, this.#beforePlays] = [seat, [], []];
        if (action.from === 'discard') return this.#takeDiscard(seat);
        break;
      case 'buy':
        this.#claims.push(seat);
        break;
      case 'pass':
        break;
      case 'discard':
        this.#giveUp(hand, [action.card]);
        this.discards.push(action.card);
        return;
      case 'undo':
        this.hands[seat] = this.#beforePlays.pop() ?? hand;
        return;
      default:
        this.#beforePlays.push([...hand]);
        return this.#play(hand, action);
    }
    if (!isAnswer(next)) this.#settle();
  }

  #settle(): void {
    const distance = (seat: number) => (seat - this.#onTurn + this.hands.length) % this.hands.length;
    const buyers = [...this.#claims].sort((a, b) => distance(a) - distance(b)).slice(0, 1);
    buyers.forEach((buyer) => this.#takeDiscard(buyer));
    this.#owed = [...buyers, this.#onTurn];
    this.#serve();
  }

  #serve(): void {
    for (const seat of this.#owed.splice(0, this.stock.length)) this.hands[seat]!.push(this.stock.shift()!);
  }

  #takeDiscard(seat: number): void {
    this.hands[seat]!.push(...this.discards.splice(-1));
  }

  #play(hand: string[], action: Action): void {
    if (action.type === 'meld')
      this.#giveUp(
        hand,
        action.melds.flatMap((meld) => meld.cards),
      );
    if (action.type === 'lay_off') this.#giveUp(hand, action.cards);
    if (action.type !== 'swap') return;
    this.#giveUp(hand, [action.card]);
    hand.push(action.take ?? 'JK');
    if (action.then) this.#play(hand, action.then);
  }

  #giveUp(hand: string[], cards: string[]): void {
    for (const card of cards) {
      if (!hand.includes(card)) throw new Error(`${card} is not held`);
      hand.splice(hand.indexOf(card), 1);
    }
  }
}
