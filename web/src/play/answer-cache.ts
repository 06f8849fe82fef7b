import type { Answer } from '../connection/table.svelte';
import type { Command } from '../generated/protocol';

/** The server's answers about one position, so that no question is asked twice. */
export class AnswerCache {
  #position = '';
  readonly #answers = new Map<string, Promise<Answer>>();

  get(position: string, question: Command, ask: () => Promise<Answer>): Promise<Answer> {
    if (position !== this.#position) this.#answers.clear();
    this.#position = position;
    const key = JSON.stringify(question);
    const answer = this.#answers.get(key) ?? ask();
    this.#answers.set(key, answer);
    // A refusal, such as a lost connection, may not hold the next time.
    void answer.then(({ type }) => {
      if (type === 'refused' && this.#answers.get(key) === answer) this.#answers.delete(key);
    });
    return answer;
  }
}
