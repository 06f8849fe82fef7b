import type { CheckedRules } from '../../generated/protocol';
import { Refused, request } from '../../lib/api';
import { explain } from '../../lib/explain';
import { keptRuleSets, type RuleSet } from '../kept.svelte';
import { nearestPreset, type Preset } from '../presets.svelte';
import { same, type Rules } from '../rules';

const TYPING_PAUSE_MS = 250;

/** Has the server check rules and write them out in full. */
async function resolve(rules: unknown): Promise<Rules> {
  return (await request<CheckedRules>('POST', 'rules/check', { rules })).rules;
}

/** Rules being edited. The server judges each change; the browser holds no opinion of its own. */
export class Draft {
  rules: Rules;
  /** What the rules are compared with. */
  preset: Preset;
  name = $state('');
  #refusal: unknown = $state.raw(null);
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** The presets must have been loaded. */
  constructor(rules: Rules) {
    this.rules = $state.raw(rules);
    this.preset = $state.raw(nearestPreset(rules)!);
  }

  /** Why the rules cannot be played. */
  get problem(): string | null {
    return this.#refusal === null ? null : explain(this.#refusal);
  }

  get faultyContract(): number | undefined {
    const number = this.#refusal instanceof Refused ? this.#refusal.facts.contract : undefined;
    return typeof number === 'number' ? number : undefined;
  }

  /** The name under which exactly these rules are kept. */
  get keptAs(): string | undefined {
    return keptRuleSets().find((set) => set.name === this.name.trim() && same(set.rules, this.rules))?.name;
  }

  choose(preset: Preset): void {
    this.#replace(preset.rules, preset, '');
  }

  /** Takes a kept or linked rule set, or throws the server's reason not to. */
  async open(set: RuleSet): Promise<void> {
    const rules = await resolve(set.rules);
    this.#replace(rules, nearestPreset(rules)!, set.name);
  }

  change(rules: Rules): void {
    this.rules = rules;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(async () => {
      const refusal = await resolve(rules).then(
        () => null,
        (failure: unknown) => failure,
      );
      if (this.rules === rules) this.#refusal = refusal;
    }, TYPING_PAUSE_MS);
  }

  #replace(rules: Rules, preset: Preset, name: string): void {
    [this.rules, this.preset, this.name, this.#refusal] = [rules, preset, name, null];
  }
}
