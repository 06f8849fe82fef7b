<!-- @component Asks again about a discard that is often a slip. -->
<script lang="ts">
  import type { Card } from '../../cards/card';
  import { shortName } from '../../cards/names';
  import PlayingCard from '../../cards/PlayingCard.svelte';
  import { t } from '../../i18n/play';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';

  interface Props {
    card: Card;
    wild: boolean;
    warning: string;
    onanswer: (yes: boolean) => void;
  }

  const { card, wild, warning, onanswer }: Props = $props();
</script>

<Dialog title={t('really_discard', { card: shortName(card) })} onclose={() => onanswer(false)}>
  <div class="why">
    <PlayingCard {card} {wild} />
    <p>{warning}</p>
  </div>
  {#snippet actions()}
    <Button onclick={() => onanswer(true)}>{t('discard_anyway')}</Button>
    <!-- On a phone this lies over the Discard button, so a double tap does no harm. -->
    <Button onclick={() => onanswer(false)}>{t('keep_it')}</Button>
  {/snippet}
</Dialog>

<style>
  .why {
    display: grid;
    grid-template-columns: 4.5rem 1fr;
    align-items: center;
    gap: 1rem;
    font-size: 1.0625rem;
  }
</style>
