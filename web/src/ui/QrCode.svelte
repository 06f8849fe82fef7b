<script lang="ts">
  import { encode } from 'uqr';
  import { t } from '../i18n/common';

  const { text }: { text: string } = $props();

  const { data, size } = $derived(encode(text, { border: 3, ecc: 'M' }));
  const squares = $derived(
    data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))),
  );
</script>

<svg viewBox="0 0 {size} {size}" role="img" aria-label={t('qrLabel')} shape-rendering="crispEdges">
  <path d={squares.join('')} />
</svg>

<style>
  svg {
    display: block;
    width: min(100%, var(--qr-size, 13rem));
    margin-inline: auto;
    border-radius: var(--radius);
    background: var(--cream);
    fill: var(--felt-950);
    forced-color-adjust: none;
  }
</style>
