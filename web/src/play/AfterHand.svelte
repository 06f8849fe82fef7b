<!-- @component What can be done between hands, once the result has been put away. -->
<script lang="ts">
  import { t } from '../i18n/table';
  import Button from '../ui/Button.svelte';
  import NextButton from './NextButton.svelte';
  import type { Results } from './results.svelte';
  import type { OwnSeat } from './seat.svelte';

  const { seat, results }: { seat: OwnSeat; results: Results } = $props();
</script>

<div>
  <!-- Until then, a finger may still be on its way to whatever lay here. -->
  {#if !results.pending && !results.shown}
    <Button onclick={() => results.open()}>{t('see_result')}</Button>
    <NextButton {seat} />
  {/if}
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
