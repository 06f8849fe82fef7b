<script lang="ts">
  import { t } from '../i18n/table';
  import Button from '../ui/Button.svelte';
  import NextButton from './NextButton.svelte';
  import type { OwnSeat } from './seat.svelte';

  const { seat, onresult }: { seat: OwnSeat; onresult: () => void } = $props();
</script>

<div>
  <Button onclick={onresult}>{t('see_result')}</Button>
  <NextButton {seat} />
</div>

<style>
  div {
    display: grid;
    gap: 0.25rem;
    max-width: 18rem;
    min-height: 5.75rem;
    align-content: start;
  }
  @media (min-width: 40rem) and (min-height: 32rem) {
    div {
      gap: 0.5rem;
      margin-bottom: 1.5rem;
    }
  }
</style>
