import type { GameRecord, HandReplay } from '../generated/protocol';
import { request } from '../lib/api';
import { loadFacts } from '../rules/facts.svelte';
import type { Evidence } from './check';
import { keepNote, noteOf } from './notes.svelte';
import { verdictOnAgreement, type Verdict } from './witness';

export function isSettled(verdict: Verdict | undefined): boolean {
  return verdict !== undefined && verdict !== 'unchecked';
}

/** Checks a finished hand that this browser saw, and notes the verdict. */
export async function judgeHand(game: string, hand: number): Promise<Verdict> {
  const verdict = await findVerdict(game, hand);
  const note = noteOf(game);
  if (note) {
    const seen = { ...note.seen };
    if (isSettled(verdict)) delete seen[hand];
    keepNote({ ...note, seen, verdicts: { ...note.verdicts, [hand]: verdict } });
  }
  return verdict;
}

/** Checks the hands, up to number `last`, that ended after this browser had left the table. */
export async function judgeLeftOverHands(game: string, last: number): Promise<void> {
  for (const hand of Object.keys(noteOf(game)?.seen ?? {}).map(Number)) {
    if (hand <= last) await judgeHand(game, hand);
  }
}

async function fetchEvidence(game: string, hand: number): Promise<Evidence> {
  const [record, { frames, rules }] = await Promise.all([
    request<GameRecord>('GET', `games/${game}/record`),
    request<HandReplay>('GET', `games/${game}/hands/${hand}`),
  ]);
  return { record, frames, facts: await loadFacts(rules) };
}

async function findVerdict(game: string, hand: number): Promise<Verdict> {
  const loaded = await Promise.all([import('./check'), fetchEvidence(game, hand)]).catch(() => null);
  const note = noteOf(game);
  if (!note) return 'unchecked';
  // Another check may have finished meanwhile, and dropped the sightings.
  const earlier = note.verdicts[hand];
  if (earlier && isSettled(earlier)) return earlier;
  if (note.broken) return 'pledge';
  if (note.replaced) return 'entropy';
  if (!loaded) return 'unchecked';
  const [{ checkHand }, evidence] = loaded;
  return checkHand(evidence, hand, note.pledge, note.seen[hand] ?? []) ?? verdictOnAgreement(note);
}
