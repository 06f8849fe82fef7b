import { settings } from '../lib/settings.svelte';

let audio: AudioContext | undefined;

/** Browsers let a page make sound only from the first touch or key, so call this on each. */
export function allowSound(): void {
  if (!settings.sound || typeof AudioContext === 'undefined') return;
  audio ??= new AudioContext();
  if (audio.state !== 'running') audio.resume().catch(() => {});
}

function chime(pitches: number[]): void {
  if (audio?.state !== 'running') return;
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
export function call(to: 'turn' | 'buy'): void {
  if (settings.sound) chime(to === 'turn' ? [659, 880] : [784]);
  if (settings.vibration && navigator.userActivation?.hasBeenActive !== false) {
    navigator.vibrate?.(to === 'turn' ? [70, 60, 70] : 40);
  }
}
