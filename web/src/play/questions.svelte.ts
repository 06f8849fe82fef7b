import type { Card } from '../cards/card';
import type { Way } from './words/ways';

/** Why a discard may be a mistake. */
export type Doubt = 'wild' | 'fits' | 'fits_others' | 'staged';

type Question = { ways: Way[] } | { card: Card; doubt: Doubt };

/** The one question that the player is being asked, if any. */
export class Questions {
  open: Question | null = $state.raw(null);
  #resolve: ((answer: number | null) => void) | undefined;

  async choose<Option>(
    options: readonly Option[],
    describe: (option: Option) => Way,
  ): Promise<Option | undefined> {
    return options[(await this.#ask({ ways: options.map(describe) })) ?? -1];
  }

  async confirm(card: Card, doubt: Doubt): Promise<boolean> {
    return (await this.#ask({ card, doubt })) !== null;
  }

  /** The index of the way chosen, any number for yes, or `null` for none and no. */
  answer(answer: number | null): void {
    this.open = null;
    this.#resolve?.(answer);
  }

  #ask(question: Question): Promise<number | null> {
    this.answer(null);
    this.open = question;
    return new Promise((resolve) => (this.#resolve = resolve));
  }
}
