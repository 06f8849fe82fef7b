<!-- @component Parts of a whole, side by side. Decorative: give the figures beside it. -->
<script lang="ts">
  const { parts, whole }: { parts: { size: number; colour: string }[]; whole: number } = $props();
</script>

<div>
  {#each parts as { size, colour }, index (index)}
    <span style:width="{(100 * size) / whole}%" style:background={colour}></span>
  {/each}
</div>

<style>
  div {
    display: flex;
    height: 0.5rem;
    margin-block: 0.2rem;
    overflow: hidden;
    border-radius: 0.25rem;
    background: var(--raised);
  }
</style>
