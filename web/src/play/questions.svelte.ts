import type { Card, MeldView } from '../generated/protocol';

/** One answer to a question, with the melds that it would make. */
export interface Option {
  words: string;
  melds: MeldView[];
}

type Question = { title: string; options: Option[] } | { card: Card; warning: string };

/** The one question that the player is being asked, if any. */
export class Questions {
  open: Question | null = $state.raw(null);
  #resolve: ((answer: number | null) => void) | undefined;

  /** The option that the player picks, if they pick one. */
  async choose<Chosen extends Option>(title: string, options: Chosen[]): Promise<Chosen | undefined> {
    const answer = await this.#ask({ title, options });
    return answer === null ? undefined : options[answer];
  }

  async confirmDiscard(card: Card, warning: string): Promise<boolean> {
    return (await this.#ask({ card, warning })) !== null;
  }

  /** The index of the option chosen, any number for yes, or `null` for none and no. */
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
