<!-- @component A labelled drop-down list. It always shows `value`, so a refused change springs back. -->
<script lang="ts" generics="const Value">
  interface Props {
    label: string;
    hideLabel?: boolean;
    options: { value: Value; label: string }[];
    value: NoInfer<Value> | undefined;
    onchange: (value: Value) => void;
  }

  const { label, hideLabel = false, options, value, onchange }: Props = $props();
  const id = $props.id();
  const chosen = $derived(options.findIndex((option) => option.value === value));
</script>

<div>
  <label for={id} class={{ 'visually-hidden': hideLabel }}>{label}</label>
  <select {id} class="input" bind:value={() => chosen, (index) => onchange(options[index]!.value)}>
    {#each options as option, index (index)}
      <option value={index}>{option.label}</option>
    {/each}
  </select>
</div>

<style>
  div {
    position: relative;
    display: grid;
    gap: 0.3rem;
    min-width: 0;
  }
  label {
    font-weight: 600;
  }
  select {
    padding-right: 2rem;
    background: var(--felt-950) no-repeat right 0.7rem center / 0.8rem
      url("data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 12 8'%3E%3Cpath d='m1 1.5 5 5 5-5' fill='none' stroke='%23c3dbd1' stroke-width='2' stroke-linecap='round'/%3E%3C/svg%3E");
    text-overflow: ellipsis;
    appearance: none;
    cursor: pointer;
  }
</style>
