<!-- @component A labelled text box. Children, such as a button, stand beside the box. -->
<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';

  type Props = HTMLInputAttributes & { label: string; hint?: string; value: string };

  let { label, hint, value = $bindable(), children, ...rest }: Props = $props();
  const id = $props.id();
</script>

<div class="field">
  <label for={id}>{label}</label>
  <div class="line">
    <input {id} class="input" bind:value aria-describedby={hint && `${id}-hint`} {...rest} />
    {@render children?.()}
  </div>
  {#if hint}<small id="{id}-hint" class="soft">{hint}</small>{/if}
</div>

<style>
  .field {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.3rem;
    text-align: start;
  }
  label {
    font-weight: 600;
  }
  .line {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem;
    min-width: 0;
  }
  input {
    flex: 999 1 7rem;
  }
  .line > :global(:not(input)) {
    flex: 1 1 auto;
  }
  small {
    font-size: 0.875rem;
  }
</style>
