<!-- @component Says why something was refused, and is read out at once. Shows nothing without `text`. -->
<script lang="ts">
  import CircleAlert from '@lucide/svelte/icons/circle-alert';

  const { text }: { text: string | null | undefined } = $props();
</script>

{#if text}
  <p role="alert"><CircleAlert size="1.25em" aria-hidden="true" /><span>{text}</span></p>
{/if}

<style>
  p {
    display: flex;
    gap: 0.5rem;
    padding: 0.6rem 0.75rem;
    border-radius: var(--radius);
    background: #ffe4de;
    color: #7a1410;
    font-weight: 600;
    line-height: 1.25;
    text-align: start;
    overflow-wrap: anywhere;
  }
</style>
