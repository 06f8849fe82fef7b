<script lang="ts">
  import { Refused } from '../../../lib/api';
  import LengthControl from '../../../rules/editor/LengthControl.svelte';
  import type { OptionControlProps } from '../../../rules/family';
  import { limitOf, same } from '../../../rules/rules';
  import NumberBox from '../../../ui/NumberBox.svelte';
  import Select from '../../../ui/Select.svelte';
  import ContractsEditor from './ContractsEditor.svelte';
  import { CARD_VALUE_KEYS, choices } from './options';
  import { cardValueName } from './words';

  const { option, label, rules, facts, refusal, onchange }: OptionControlProps = $props();

  const faulty = $derived(refusal instanceof Refused ? Number(refusal.facts.contract) : undefined);
</script>

{#if option === 'contracts'}
  <div class="list" role="group" aria-label={label}>
    <p>{label}</p>
    <ContractsEditor {rules} {facts} {faulty} {onchange} />
  </div>
{:else if option === 'card_values'}
  <div class="list" role="group" aria-label={label}>
    <p>{label}</p>
    <div class="values">
      {#each CARD_VALUE_KEYS as key (key)}
        <NumberBox
          label={cardValueName(key)}
          sign
          value={rules.card_values?.[key] ?? 0}
          {...limitOf(facts, option)}
          onchange={(points) => onchange({ ...rules.card_values, [key]: points })}
        />
      {/each}
    </div>
  </div>
{:else if option === 'length'}
  <LengthControl {label} length={rules.length} {facts} usualPoints={500} {onchange} />
{:else}
  {const options = $derived(choices(option, facts))}
  <Select
    {label}
    {options}
    value={options.find(({ value }) => same(value, rules[option]))?.value}
    {onchange}
  />
{/if}

<style>
  .list {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.35rem;
  }
  p {
    font-weight: 600;
  }
  .values {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(4.1rem, 1fr));
    gap: 0.4rem;
  }
</style>
