import { load, save } from '../lib/storage';
import { isNote, type Note } from './witness';

const KEY = 'deals.v1';
const MOST_NOTES = 20;

function stored(): Note[] {
  const notes = load(KEY);
  return Array.isArray(notes) ? notes.filter(isNote) : [];
}

let notes = $state.raw(stored());

/** Takes in what other tabs have noted since this one loaded. */
export function recallNotes(): void {
  const kept = stored();
  if (kept.length) notes = kept;
}

/** What this browser saw of a game. Reactive. */
export function noteOf(game: string): Note | undefined {
  return notes.find((note) => note.game === game);
}

/** What it last saw in a table's waiting room, unless it has seen a game there since. */
export function waitingNote(code: string): Note | undefined {
  return notes.find((note) => note.code === code && note.game === null);
}

/** Keeps a note in place of the one for its game, and of the one for its table's waiting room. */
export function keepNote(note: Note): void {
  const isOther = ({ code, game }: Note) => code !== note.code || (game !== null && game !== note.game);
  const added = (list: Note[]) => [note, ...list.filter(isOther)].slice(0, MOST_NOTES);
  notes = added(notes);
  // Storage is read afresh, since another tab may be at another table.
  save(KEY, added(stored()));
}
