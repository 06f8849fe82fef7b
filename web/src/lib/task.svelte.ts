import { explain } from './explain';

/** Something a person asked for that takes a moment and may be refused. */
export class Task {
  busy = $state(false);
  #failure: unknown = $state.raw(null);

  /** Why the last run failed, in the player's language. */
  get error(): string | null {
    return this.#failure === null ? null : explain(this.#failure);
  }

  /** What the last run threw, or `null`. */
  get failure(): unknown {
    return this.#failure;
  }

  /** Forgets a failure that no longer holds. */
  clear(): void {
    this.#failure = null;
  }

  /** Does the work, unless it is already under way: a double tap acts once. */
  async run(work: () => Promise<unknown>): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    this.#failure = null;
    try {
      await work();
    } catch (failure) {
      this.#failure = failure;
    } finally {
      this.busy = false;
    }
  }
}
