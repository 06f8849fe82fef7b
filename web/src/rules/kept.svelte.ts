import { Refused } from '../lib/api';
import { publicUrl } from '../lib/boot';
import { trimJunk } from '../lib/links';
import { isRecord, load, save } from '../lib/storage';
import { standardPreset } from './presets.svelte';
import { differences, type Rules } from './rules';

const KEY = 'rule-sets.v1';

/** `rules` are as they were stored: only the server can say whether they are sound. */
export interface RuleSet {
  name: string;
  rules: unknown;
}

function read(): RuleSet[] {
  const stored = load(KEY);
  const sets = Array.isArray(stored)
    ? stored.filter((set) => isRecord(set) && typeof set.name === 'string')
    : [];
  return sets.filter((set, index) => sets.findIndex(({ name }) => name === set.name) === index);
}

let kept = $state.raw(read());

/** The rule sets kept in this browser, newest first. Reactive. */
export function keptRuleSets(): RuleSet[] {
  return kept;
}

/** Keeps the rules under a name, in place of any of that name. Says whether the browser agreed. */
export function keepRuleSet(name: string, rules: Rules): boolean {
  kept = [{ name, rules }, ...read().filter((set) => set.name !== name)];
  return save(KEY, kept);
}

export function forgetRuleSet(name: string): void {
  kept = read().filter((set) => set.name !== name);
  save(KEY, kept);
}

/** A link that carries the rules themselves, as far as they differ from the standard game. */
export function ruleSetLink(name: string, rules: Rules): string {
  const changed = differences(rules, standardPreset(rules.game)?.rules ?? { game: rules.game });
  const brief = { game: rules.game, ...Object.fromEntries(changed.map((option) => [option, rules[option]])) };
  const packed = btoa(JSON.stringify(brief)).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  // The name comes first, since it could not be told from punctuation after the link.
  return publicUrl(`new#${name && `name=${encodeURIComponent(name)}&`}rules=${packed}`);
}

/** The rule set in the fragment of such a link, or `null` if it has none. Throws if it is damaged. */
export function readRuleSetLink(fragment: string): RuleSet | null {
  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- read once, never changed
  const fields = new URLSearchParams(fragment);
  const packed = fields.get('rules');
  if (packed === null) return null;
  try {
    const rules: unknown = JSON.parse(atob(trimJunk(packed).replaceAll('-', '+').replaceAll('_', '/')));
    return { name: fields.get('name')?.slice(0, 40) ?? '', rules };
  } catch {
    throw new Refused({ code: 'damaged_link' });
  }
}
