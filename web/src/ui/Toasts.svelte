<!-- @component Where toasts show. A modal dialog covers and silences the page, so each has one of its own. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { toastOutlets, toasts } from './toast.svelte';

  const id = $props.id();

  onMount(() => {
    toastOutlets.push(id);
    return () => toastOutlets.splice(toastOutlets.indexOf(id), 1);
  });
</script>

<div role="status">
  {#key toasts.latest}
    {#if toasts.latest && toastOutlets.at(-1) === id}
      <p class={toasts.latest.tone}>{toasts.latest.text}</p>
    {/if}
  {/key}
</div>

<style>
  p {
    position: fixed;
    inset: calc(0.75rem + env(safe-area-inset-top)) 0.75rem auto;
    z-index: 100;
    width: fit-content;
    max-width: min(32rem, 100% - 1.5rem);
    margin: 0 auto;
    padding: 0.7rem 1.1rem;
    border-radius: var(--radius);
    background: var(--cream);
    color: var(--ink);
    box-shadow: var(--shadow-high);
    font-weight: 600;
    overflow-wrap: anywhere;
    pointer-events: none;
    animation: drop 0.2s var(--ease);
  }
  .bad {
    background: var(--danger);
    color: var(--cream);
  }
  @keyframes drop {
    from {
      transform: translateY(-1rem);
    }
  }
</style>
