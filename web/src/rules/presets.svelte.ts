import type { GameKind, PresetInfo, PresetList } from '../generated/protocol';
import { request } from '../lib/api';
import { differences, type Rules } from './rules';

export type Preset = PresetInfo;

let known: Preset[] = $state.raw([]);
let loading: Promise<Preset[]> | undefined;

/** Asks the server once; after a failure, again. */
export function loadPresets(): Promise<Preset[]> {
  loading ??= request<PresetList>('GET', 'presets').then(
    (answer) => (known = answer.presets),
    (failure) => {
      loading = undefined;
      throw failure;
    },
  );
  return loading;
}

/** The presets, which are none until they have arrived. Reactive. */
export function presets(): Preset[] {
  if (!loading) loadPresets().catch(() => {});
  return known;
}

/** The published game. */
export function standardPreset(game: GameKind): Preset | undefined {
  return presets().find((preset) => preset.id === game);
}

/** The preset that these rules differ from least. */
export function nearestPreset(rules: Rules): Preset | undefined {
  const distance = (preset: Preset) => differences(rules, preset.rules).length;
  const relatives = presets().filter((preset) => preset.rules.game === rules.game);
  return relatives.sort((a, b) => distance(a) - distance(b))[0];
}
