<!-- @component One of a few short choices, side by side. -->
<script lang="ts" generics="Value">
  interface Props {
    label: string;
    options: { value: Value; label: string }[];
    value: NoInfer<Value> | undefined;
    onchange: (value: Value) => void;
  }

  const { label, options, value, onchange }: Props = $props();
  const id = $props.id();
</script>

<div role="radiogroup" aria-labelledby={id}>
  <p {id}>{label}</p>
  <div class="options">
    {#each options as option (option.value)}
      <label class={{ chosen: option.value === value }}>
        <input
          type="radio"
          name={id}
          checked={option.value === value}
          onchange={() => onchange(option.value)}
        />
        {option.label}
      </label>
    {/each}
  </div>
</div>

<style>
  p {
    margin-bottom: 0.3rem;
    font-weight: 600;
  }
  .options {
    display: flex;
    flex-wrap: wrap;
    gap: 0.1875rem;
    padding: 0.1875rem;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    background: var(--felt-950);
  }
  label {
    position: relative;
    display: grid;
    flex: 1 1 auto;
    place-items: center;
    min-height: 2.375rem;
    padding: 0.125rem 0.5rem;
    border-radius: 0.5625rem;
    font-weight: 600;
    text-align: center;
  }
  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    border-radius: inherit;
    appearance: none;
    cursor: pointer;
  }
  .chosen {
    background: var(--cream);
    color: var(--ink);
    forced-color-adjust: none;
  }
</style>
