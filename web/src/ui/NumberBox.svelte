<!-- @component A whole number. What is typed is passed on as it is, so that a wrong one is refused and not bent. -->
<script lang="ts">
  interface Props {
    label: string;
    hideLabel?: boolean;
    value: number;
    min: number;
    max: number;
    onchange: (value: number) => void;
  }

  const { label, hideLabel = false, value, min, max, onchange }: Props = $props();
</script>

<label>
  <span class={{ 'visually-hidden': hideLabel }}>{label}</span>
  <input
    class="input"
    type="number"
    inputmode={min < 0 ? undefined : 'numeric'}
    required
    {min}
    {max}
    {value}
    aria-invalid={value < min || value > max}
    oninput={({ currentTarget: box }) => Number.isInteger(box.valueAsNumber) && onchange(box.valueAsNumber)}
    onblur={({ currentTarget: box }) => (box.valueAsNumber = value)}
  />
</label>

<style>
  label {
    position: relative;
    display: grid;
    align-content: end;
    gap: 0.2rem;
    min-width: 0;
  }
  span {
    padding: 0.25rem 0 0 0.75rem;
    color: var(--gold);
    font-weight: 700;
    line-height: 1;
  }
</style>
