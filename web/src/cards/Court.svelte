<!-- A court figure, for use inside a card face. The picture holds upper halves; the lower is the same, turned. -->
<script lang="ts">
  import type { Rank, Suit } from './card';
  import courts from './courts.webp';

  let { rank, suit }: { rank: Rank; suit: Suit } = $props();

  const viewBox = $derived(`${'JQK'.indexOf(rank) * 160 + 1} ${'cdhs'.indexOf(suit) * 128 + 1} 158 126`);
</script>

{#each [0, 180] as turn (turn)}
  <g transform="translate(67.5 82) rotate({turn})">
    <svg x="-27.5" y="-51" width="55" height="51.3" {viewBox} preserveAspectRatio="none">
      <image href={courts} width="480" height="512" />
    </svg>
  </g>
{/each}
<rect x="40" y="31" width="55" height="102" rx="2" fill="none" stroke="#27457a" stroke-width="0.8" />
