import type { GameMessage, ServerMessage, TableMessage } from '../generated/protocol';
import { contributions } from './entropy';
import { isSettled, judgeHand } from './judge';
import { keepNote, noteOf, recallNotes, waitingNote } from './notes.svelte';
import { firstNote, isFault, samePledge, sighting, type Note, type Verdict } from './witness';

const RETRY_MS = 15_000;

/** Notes what a table shows this browser, and checks each hand once it is over. */
export class DealWatch {
  /** A failed check that the player has not dismissed yet. */
  alarm: { note: Note; verdict: Verdict } | null = $state.raw(null);
  #you: number | null = null;
  /** By game, the last hand known to be over. */
  #over: Record<string, number> = {};
  #checking = false;
  #retry: ReturnType<typeof setTimeout> | undefined;
  #stopped = false;

  constructor() {
    recallNotes();
  }

  /** Must be given every message, in order. */
  see(message: ServerMessage): void {
    if (message.type === 'table') this.#seeTable(message);
    if (message.type === 'game') this.#seeGame(message);
  }

  stop(): void {
    this.#stopped = true;
    clearTimeout(this.#retry);
  }

  #seeTable({ code, game_id, commitment, seats, you }: TableMessage): void {
    this.#you = you;
    const pledge = { commitment, entropy: seats.flatMap((seat) => seat?.entropy ?? []) };
    const known = game_id && noteOf(game_id);
    if (known) {
      if (!samePledge(known.pledge, pledge)) keepNote({ ...known, broken: true });
    } else {
      const own = you === null ? null : (seats[you]?.entropy ?? '');
      keepNote(firstNote({ code, game: game_id, pledge, own }, contributions(), waitingNote(code)));
    }
  }

  #seeGame({ id, step, view }: GameMessage): void {
    const note = noteOf(id);
    if (!note) return;
    const hand = view.hand_number;
    const seen = note.seen[hand] ?? [];
    const now = sighting(step, view, this.#you);
    if (!isSettled(note.verdicts[hand]) && JSON.stringify(seen.at(-1)) !== JSON.stringify(now)) {
      keepNote({ ...note, seen: { ...note.seen, [hand]: [...seen, now] } });
    }
    this.#over[id] = view.result ? hand : hand - 1;
    if (this.#retry === undefined) void this.#check();
  }

  #due(): { game: string; hand: number }[] {
    return Object.entries(this.#over).flatMap(([game, last]) =>
      Object.keys(noteOf(game)?.seen ?? {})
        .map(Number)
        .filter((hand) => hand <= last)
        .map((hand) => ({ game, hand })),
    );
  }

  async #check(): Promise<void> {
    const [due] = this.#due();
    if (!due || this.#checking || this.#stopped) return;
    this.#checking = true;
    const verdict = await judgeHand(due.game, due.hand);
    this.#checking = false;

    const note = noteOf(due.game);
    if (!note) return;
    if (isFault(verdict)) this.alarm = { note, verdict };
    if (isSettled(verdict)) return this.#check();
    this.#retry = setTimeout(() => {
      this.#retry = undefined;
      void this.#check();
    }, RETRY_MS);
  }
}
