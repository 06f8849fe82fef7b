<!-- @component A hand as its melds and its deadwood, each with a label. `--meld-card` is the width of a card. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Meld from '../../cards/Meld.svelte';
  import { cardName, meldName } from '../../cards/names';
  import type { Card } from '../../generated/protocol';
  import { t as play } from '../../i18n/play';
  import { inOrder } from '../../play/hand/arrangement';
  import { t } from './messages';
  import type { LaidOutHand } from './showdown';

  interface Props extends LaidOutHand {
    /** Cards in these melds that the other player laid off. */
    marked?: readonly Card[];
    /** This player's cards that lie in the other's melds. */
    laidOff?: readonly Card[];
  }

  const { melds, deadwood, points, marked = [], laidOff = [] }: Props = $props();

  const loose = $derived(inOrder(deadwood, false));
  const spoken = (cards: readonly Card[]) => cards.map(cardName).join(', ');
</script>

<div class="laid-out">
  {#each melds as { kind, cards, place }, nth (nth)}
    <div
      role="img"
      aria-label={meldName(kind, cards)}
      data-place={place === undefined ? undefined : `meld-${place}`}
    >
      <Meld {cards} {marked} />
      <span class="label good"><Check size="1em" strokeWidth={3.5} />{t(kind)}</span>
    </div>
  {/each}
  {#if laidOff.length}
    <div role="img" aria-label={t('laid_off_named', { cards: spoken(laidOff) })}>
      <Meld cards={laidOff} marked={laidOff} />
      <span class="label moved">{t('laid_off')}</span>
    </div>
  {/if}
  {#if loose.length && points !== undefined}
    <div role="img" aria-label={t('deadwood_named', { cards: spoken(loose) })}>
      <Meld cards={loose} />
      <span class="label bad">{t('deadwood_count', { points })}</span>
    </div>
  {:else if loose.length}
    <div role="img" aria-label={play('in_hand_named', { cards: spoken(loose) })}><Meld cards={loose} /></div>
  {/if}
</div>

<style>
  .laid-out {
    display: flex;
    flex-wrap: wrap;
    justify-content: var(--laid-out-align, center);
    gap: 0.375rem;
    line-height: 0;
  }
  [role='img'] {
    display: grid;
    justify-items: center;
    gap: 2px;
  }
  .label {
    display: flex;
    align-items: center;
    justify-content: center;
    justify-self: stretch;
    gap: 0.15em;
    padding-inline: 0.3em;
    border-radius: 0.3em;
    color: var(--ink);
    font-size: clamp(11px, var(--meld-card) * 0.22, 1rem);
    font-weight: 700;
    line-height: 1.35;
    white-space: nowrap;
  }
  .good {
    background: var(--good);
  }
  .bad {
    background: var(--bad);
  }
  .moved {
    background: #0b6bcb;
    color: #fff;
  }
</style>
