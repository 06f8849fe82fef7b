<!-- The back of a card. It fills the width of its parent. -->
<script lang="ts">
  import { SUITS } from './card';
  import { SUIT_SHAPES } from './shapes';

  const LATTICE = Array.from(
    { length: 22 },
    (_, line) => `M${line * 10 - 120} 0l100 140M${line * 10} 0l-100 140`,
  ).join('');
</script>

<svg class="back" viewBox="0 0 100 140" aria-hidden="true">
  <rect width="100" height="140" rx="8" fill="#fffdf6" />
  <rect x="5" y="5" width="90" height="130" rx="5" fill="#8a1f33" />
  <svg x="10" y="10" width="80" height="120" viewBox="10 10 80 120">
    <path d={LATTICE} stroke="#b8495a" stroke-width="0.9" />
  </svg>
  <g stroke="#f0bf54" fill="none">
    <rect x="10" y="10" width="80" height="120" rx="2" />
    <path d="M50 28L81 70L50 112L19 70Z" fill="#6d1426" stroke-width="1.6" />
    <path d="M50 35L76 70L50 105L24 70Z" stroke-width="0.6" />
  </g>
  {#each SUITS as suit, quarter (suit)}
    <path
      d={SUIT_SHAPES[suit]}
      fill="#f0bf54"
      transform="translate(50 70) rotate({quarter * 90}) translate(0 -12) scale(0.66)"
    />
  {/each}
</svg>

<style>
  .back {
    display: block;
    width: 100%;
    border-radius: 8% / 5.7%;
    box-shadow: var(--card-shadow, 0 1px 3px rgb(0 0 0 / 45%));
    forced-color-adjust: none;
  }
</style>
