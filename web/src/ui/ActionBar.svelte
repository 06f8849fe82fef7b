<!-- @component A page's main button, with a line about it, kept in sight at the bottom of the screen. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Problem from './Problem.svelte';

  const { note, problem, children }: { note?: string; problem?: string | null; children?: Snippet } =
    $props();
</script>

<div class="bar">
  {#if problem}<Problem text={problem} />{:else}<p role="status">{note}</p>{/if}
  {@render children?.()}
</div>

<style>
  .bar {
    position: sticky;
    bottom: max(0.5rem, env(safe-area-inset-bottom));
    z-index: 1;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.4rem;
    padding: 0.5rem;
    border: 1px solid var(--line);
    border-radius: var(--radius-large);
    background: var(--felt-950);
    box-shadow: var(--shadow-high);
  }
  .bar > :global(*) {
    flex: 1 1 auto;
  }
  .bar > p {
    flex: 4 1 7rem;
    padding-inline: 0.375rem;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }
  /* Whatever takes the focus is scrolled clear of the bar. */
  :global(html:has(.bar)) {
    scroll-padding-bottom: 9rem;
  }
</style>
