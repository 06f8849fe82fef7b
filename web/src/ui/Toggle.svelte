<script lang="ts">
  interface Props {
    label: string;
    hint?: string;
    checked: boolean;
    disabled?: boolean;
    onchange: (checked: boolean) => void;
  }

  const { label, hint, checked, disabled = false, onchange }: Props = $props();
  const id = $props.id();
</script>

<button
  type="button"
  role="switch"
  aria-checked={checked}
  aria-labelledby="{id}-label"
  aria-describedby={hint && `${id}-hint`}
  {disabled}
  onclick={() => onchange(!checked)}
>
  <span>
    <span id="{id}-label" class="label">{label}</span>
    {#if hint}<small id="{id}-hint" class="soft">{hint}</small>{/if}
  </span>
  <span class="track"></span>
</button>

<style>
  button {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 1rem;
    width: 100%;
    min-height: var(--tap);
    padding: 0;
    border: 0;
    border-radius: var(--radius-small);
    background: none;
    text-align: start;
    cursor: pointer;
  }
  button:disabled {
    opacity: 0.6;
    cursor: not-allowed;
  }
  .label {
    font-weight: 600;
  }
  small {
    display: block;
    font-size: 0.875rem;
  }
  .track {
    flex: none;
    width: 3rem;
    padding: 0.1875rem;
    border: 1px solid var(--line-strong);
    border-radius: 1rem;
    background: var(--felt-950);
  }
  .track::after {
    content: '';
    display: block;
    width: 1.25rem;
    height: 1.25rem;
    border-radius: 50%;
    background: var(--text-soft);
    forced-color-adjust: none;
    transition: transform 0.15s var(--ease);
  }
  [aria-checked='true'] .track {
    border-color: var(--gold);
    background: var(--gold);
  }
  [aria-checked='true'] .track::after {
    background: var(--on-gold);
    transform: translateX(1.25rem);
  }
</style>
