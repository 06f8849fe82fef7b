<script lang="ts">
  import type { Snippet } from 'svelte';

  const { gold = false, children }: { gold?: boolean; children: Snippet } = $props();
</script>

<span class={{ gold }}>{@render children()}</span>

<style>
  span {
    display: inline-block;
    flex: none;
    padding: 0.1em 0.6em;
    border-radius: 1em;
    background: var(--raised-hover);
    color: var(--text);
    font-size: 0.8125rem;
    font-weight: 700;
    white-space: nowrap;
  }
  .gold {
    background: var(--gold);
    color: var(--on-gold);
  }
</style>
