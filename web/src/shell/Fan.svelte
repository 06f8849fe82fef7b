<!-- @component A few cards held in a fan, as an ornament. `null` is a card face down; `--fan-card` is a card's width. -->
<script lang="ts">
  import CardBack from '../cards/CardBack.svelte';
  import PlayingCard from '../cards/PlayingCard.svelte';

  const { cards }: { cards: (string | null)[] } = $props();
</script>

<div class="fan" aria-hidden="true">
  {#each cards as card, index (index)}
    <div style:--turn="{(index - (cards.length - 1) / 2) * 12}deg">
      {#if card}<PlayingCard {card} />{:else}<CardBack />{/if}
    </div>
  {/each}
</div>

<style>
  .fan {
    --width: var(--fan-card, 4rem);
    --card-shadow: 0 0 0 0.5px rgb(0 0 0 / 0.25), -2px 4px 12px rgb(0 0 0 / 0.35);
    display: grid;
    place-items: start center;
    height: calc(var(--width) * 1.75);
  }
  .fan > div {
    grid-area: 1 / 1;
    width: var(--width);
    transform: rotate(var(--turn));
    transform-origin: 50% 200%;
    animation: spread 0.7s var(--ease);
  }
  @keyframes spread {
    from {
      transform: rotate(0);
    }
  }
</style>
