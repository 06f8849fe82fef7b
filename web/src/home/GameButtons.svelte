<!-- @component A button for each published game, with its variants under it. -->
<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import type { Preset } from '../rules/presets.svelte';
  import { aboutPreset, presetName } from '../rules/words';

  const { presets, onchoose }: { presets: Preset[]; onchoose: (preset: Preset) => void } = $props();

  const isStandard = (preset: Preset) => preset.id === preset.rules.game;
</script>

{#each presets.filter(isStandard) as game (game.id)}
  {const variants = $derived(presets.filter((preset) => preset.rules.game === game.id && preset !== game))}
  <div>
    <button type="button" class="standard" onclick={() => onchoose(game)}>
      <span><b>{presetName(game)}</b><small>{aboutPreset(game)}</small></span>
      <Play size="1.375rem" fill="currentColor" aria-hidden="true" />
    </button>
    {#each variants as variant (variant.id)}
      <button type="button" class="variant" title={aboutPreset(variant)} onclick={() => onchoose(variant)}>
        {presetName(variant)}
      </button>
    {/each}
  </div>
{/each}

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 2px;
    overflow: hidden;
    border-radius: var(--radius);
    box-shadow: var(--shadow);
  }
  button {
    border: 1px solid transparent;
    outline-offset: -5px;
    overflow-wrap: anywhere;
    cursor: pointer;
  }
  .standard {
    display: flex;
    flex-basis: 100%;
    align-items: center;
    justify-content: space-between;
    gap: 0.5rem;
    padding: 0.4rem 0.75rem 0.5rem;
    outline-color: var(--on-gold);
    background: var(--gold);
    color: var(--on-gold);
    text-align: start;
  }
  .variant {
    flex: 1 1 auto;
    min-height: 2.5rem;
    padding: 0.25rem 0.375rem;
    background: var(--raised-hover);
    font-size: 0.875rem;
    font-weight: 650;
  }
  @media (hover: hover) {
    button:hover {
      background: var(--gold-bright);
      color: var(--on-gold);
    }
  }
  b {
    font-size: 1.125rem;
  }
  small {
    display: block;
    font-size: 0.875rem;
    line-height: 1.2;
  }
</style>
