import type { RuleFacts } from '../../generated/protocol';
import { explain } from '../../lib/explain';
import { checkRules } from '../facts.svelte';
import { withEveryFamily } from '../families.svelte';
import { keptRuleSets, type RuleSet } from '../kept.svelte';
import { nearestPreset, type Preset } from '../presets.svelte';
import { same, type Rules } from '../rules';

const TYPING_PAUSE_MS = 250;

/** Rules being edited. The server judges each change; the browser holds no opinion of its own. */
export class Draft {
  rules: Rules;
  /** Of the last rules that the server took. */
  facts: RuleFacts;
  /** What the rules are compared with. */
  preset: Preset;
  name = $state('');
  /** Why the server refuses the rules, or `null`. */
  refusal: unknown = $state.raw(null);
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** The presets must have been loaded. */
  constructor(rules: Rules, facts: RuleFacts) {
    this.rules = $state.raw(rules);
    this.facts = $state.raw(facts);
    this.preset = $state.raw(nearestPreset(rules)!);
  }

  /** The refusal in the player's language. */
  get problem(): string | null {
    return this.refusal === null ? null : explain(this.refusal);
  }

  /** The name under which exactly these rules are kept. */
  get keptAs(): string | undefined {
    return keptRuleSets().find((set) => set.name === this.name.trim() && same(set.rules, this.rules))?.name;
  }

  choose(preset: Preset): void {
    this.#replace(preset, preset, '');
  }

  /** Takes a kept or linked rule set, or throws the server's reason not to. */
  async open(set: RuleSet): Promise<void> {
    const checked = await checkRules(set.rules).catch(withEveryFamily);
    this.#replace(checked, nearestPreset(checked.rules)!, set.name);
  }

  change(rules: Rules): void {
    this.rules = rules;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => void this.#check(rules), TYPING_PAUSE_MS);
  }

  async #check(rules: Rules): Promise<void> {
    try {
      const { facts } = await checkRules(rules);
      if (this.rules !== rules) return;
      this.facts = facts;
      this.refusal = null;
    } catch (refusal) {
      if (this.rules === rules) this.refusal = refusal;
    }
  }

  #replace({ rules, facts }: { rules: Rules; facts: RuleFacts }, preset: Preset, name: string): void {
    this.rules = rules;
    this.facts = facts;
    this.preset = preset;
    this.name = name;
    this.refusal = null;
  }
}
