import { settings } from '../lib/settings.svelte';

/** A chime that had to wait longer than this for the browser's leave is no longer news. */
const LATEST_MS = 1000;

let audio: AudioContext | undefined;

/** Browsers let a page make sound only from the first touch or key, so call this on each. */
export function allowSound(): void {
  if (!settings.sound || typeof AudioContext === 'undefined') return;
  audio ??= new AudioContext();
  if (audio.state !== 'running') audio.resume().catch(() => {});
}

function chime(pitches: number[]): void {
  // A browser that remembers an earlier touch lets sound start now.
  if (!audio && navigator.userActivation?.hasBeenActive) allowSound();
  if (!audio) return;
  const context = audio;
  if (context.state === 'running') return play(context, pitches);
  const asked = performance.now();
  void context.resume().then(
    () => performance.now() - asked < LATEST_MS && play(context, pitches),
    () => {},
  );
}

function play(audio: AudioContext, pitches: number[]): void {
  for (const [nth, frequency] of pitches.entries()) {
    const start = audio.currentTime + nth * 0.12;
    const tone = new OscillatorNode(audio, { type: 'sine', frequency });
    const level = new GainNode(audio, { gain: 0 });
    level.gain.setValueAtTime(0, start).linearRampToValueAtTime(0.18, start + 0.01);
    level.gain.exponentialRampToValueAtTime(0.001, start + 0.6);
    tone.connect(level).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.6);
  }
}

/** Calls the player to the table: two rising notes for their turn, one for a card on offer. */
export function alertPlayer(to: 'turn' | 'offer'): void {
  if (settings.sound) chime(to === 'turn' ? [659, 880] : [784]);
  if (settings.vibration && navigator.userActivation?.hasBeenActive !== false) {
    navigator.vibrate?.(to === 'turn' ? [70, 60, 70] : 40);
  }
}
