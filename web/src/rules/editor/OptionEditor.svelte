<!-- @component One house rule: its control, what it means, and a mark if it differs from the preset. -->
<script lang="ts">
  import { t } from '../../i18n/editor';
  import Button from '../../ui/Button.svelte';
  import NumberBox from '../../ui/NumberBox.svelte';
  import Select from '../../ui/Select.svelte';
  import Tag from '../../ui/Tag.svelte';
  import { same, VALUED, type Option, type Rules } from '../rules';
  import { sentence, valuedName } from '../words';
  import { choiceName, CHOICES } from './choices';
  import ContractsEditor from './ContractsEditor.svelte';

  interface Props {
    option: Option;
    rules: Rules;
    preset: Rules;
    /** The number of a contract that the server refuses. */
    faultyContract?: number;
    onchange: (rules: Rules) => void;
  }

  const { option, rules, preset, faultyContract, onchange }: Props = $props();

  const LENGTHS = { one_hand: 'one_hand', hands: { hands: 5 }, points: { points: 500 } } as const;
  const label = $derived(t(`option.${option}`));
  const changed = $derived(!same(rules[option], preset[option]));
  const isList = $derived(option === 'contracts' || option === 'card_values');

  function set(value: Rules[Option]) {
    onchange({ ...rules, [option]: value });
  }
</script>

<div
  class={['option', { changed, isList }]}
  role={isList ? 'group' : undefined}
  aria-label={isList ? label : undefined}
>
  {#if isList}<p class="label">{label}</p>{/if}
  {#if option === 'contracts'}
    <ContractsEditor {rules} faulty={faultyContract} onchange={set} />
  {:else if option === 'card_values'}
    <div class="values">
      {#each VALUED as key (key)}
        <NumberBox
          label={valuedName(key)}
          value={rules.card_values?.[key] ?? 0}
          min={0}
          max={500}
          onchange={(points) => set({ ...rules.card_values, [key]: points })}
        />
      {/each}
    </div>
  {:else if option === 'length'}
    {const length = $derived(rules.length ?? 'one_hand')}
    <Select
      {label}
      options={(['one_hand', 'hands', 'points'] as const).map((value) => ({
        value,
        label: t(`choice.${value}`),
      }))}
      value={length === 'one_hand' ? length : 'hands' in length ? 'hands' : 'points'}
      onchange={(kind) => set(LENGTHS[kind])}
    />
    {#if length !== 'one_hand' && 'hands' in length}
      <NumberBox
        label={t('hands')}
        value={length.hands}
        min={1}
        max={1000}
        onchange={(hands) => set({ hands })}
      />
    {:else if length !== 'one_hand'}
      <NumberBox
        label={t('points')}
        value={length.points}
        min={1}
        max={100_000}
        onchange={(points) => set({ points })}
      />
    {/if}
  {:else}
    <Select
      {label}
      options={CHOICES[option].map((value) => ({ value, label: choiceName(option, value) }))}
      value={CHOICES[option].find((choice) => same(choice, rules[option]))}
      onchange={set}
    />
  {/if}
  {#if !isList}<small class="soft">{sentence(option, rules)}</small>{/if}
  {#if changed}
    <div class="row">
      <Tag gold>{t('changed')}</Tag>
      <Button
        size="small"
        variant="quiet"
        aria-label={t('resetOption', { option: label })}
        onclick={() => set(preset[option])}
      >
        {t('reset')}
      </Button>
    </div>
  {/if}
</div>

<style>
  .option {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 0.35rem;
  }
  .isList {
    grid-column: 1 / -1;
  }
  .changed::before {
    content: '';
    position: absolute;
    inset: 0 auto 0 -0.55rem;
    border-left: 3px solid var(--gold);
    border-radius: 2px;
  }
  .label {
    font-weight: 600;
  }
  small {
    font-size: 0.875rem;
  }
  .values {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(4.1rem, 1fr));
    gap: 0.4rem;
  }
</style>
