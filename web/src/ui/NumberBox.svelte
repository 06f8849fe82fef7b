<!-- @component A whole number. What is typed is passed on as it is, so that a wrong one is refused and not bent. -->
<script lang="ts">
  import { t } from '../i18n/common';

  interface Props {
    label: string;
    /** The label is a sign, such as a card's rank, and not words. */
    sign?: boolean;
    value: number;
    min: number;
    max: number;
    onchange: (value: number) => void;
  }

  const { label, sign = false, value, min, max, onchange }: Props = $props();
  const id = $props.id();
  const invalid = $derived(value < min || value > max);
</script>

<div>
  <label for={id} class={{ sign }}>{label}</label>
  <input
    {id}
    class="input"
    type="number"
    inputmode={min < 0 ? undefined : 'numeric'}
    required
    {min}
    {max}
    {value}
    aria-invalid={invalid}
    aria-describedby={invalid ? `${id}-range` : undefined}
    oninput={({ currentTarget: box }) => Number.isInteger(box.valueAsNumber) && onchange(box.valueAsNumber)}
    onblur={({ currentTarget: box }) => (box.valueAsNumber = value)}
  />
  {#if invalid}<small id="{id}-range">{t('range', { min, max })}</small>{/if}
</div>

<style>
  div {
    position: relative;
    display: grid;
    align-content: start;
    gap: 0.3rem;
    min-width: 0;
  }
  small {
    color: var(--bad);
    line-height: 1.2;
  }
  label {
    font-weight: 600;
  }
  .sign {
    padding: 0.25rem 0 0 0.75rem;
    color: var(--gold);
    font-weight: 700;
    line-height: 1;
  }
</style>
