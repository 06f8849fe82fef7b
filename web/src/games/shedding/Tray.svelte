<!-- @component Where the player's new melds go: the contract as slots to fill, or else one open place. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Meld from '../../cards/Meld.svelte';
  import { meldName, slotName } from '../../cards/names';
  import { t as play } from '../../i18n/play';
  import { placeClasses, type BoardControls } from '../../play/places';
  import { t } from './messages';
  import type { SheddingTurn } from './turn.svelte';

  const { turn, controls }: { turn: SheddingTurn; controls: BoardControls } = $props();

  let width = $state(0);

  const { rules, own, advice } = $derived(turn.seat);
  const { slots, isContract, complete } = $derived(turn.staging);
  const staged = $derived(turn.seat.hand.staged);

  const hinted = $derived(turn.seat.hints.shown?.cards.map(({ id }) => id) ?? []);

  const heading = $derived.by(() => {
    if (isContract)
      return t('your_contract', { number: own?.contract ?? 1, total: rules.contracts?.length ?? 1 });
    return t('opening', { count: rules.first_meld_points ?? 0 });
  });
  const distance = $derived.by(() => {
    if (!isContract || !advice) return '';
    return complete || !advice.lacking ? t('contract_ready') : t('cards_short', { count: advice.lacking });
  });

  /** Whole cards where the slots have room for them in one row, and indices where not. */
  const card = $derived.by(() => {
    const lengths = slots.map((slot, index) => staged[index]?.held.length ?? slot?.length ?? 3);
    const needed = lengths.reduce((sum, length) => sum + length * 0.4 + 0.6, 0);
    return Math.min(Math.max(40, width / 7.8), (width - slots.length * 14) / needed);
  });
</script>

<section
  aria-label={slots.length ? heading : t('new_meld')}
  class={{ open: !slots.length, plain: !slots.length && rules.further_melds === 'forbidden' }}
>
  {#if slots.length}
    <div class="head">
      <h2>{heading}</h2>
      <p class={{ soft: true, ready: complete || advice?.lacking === 0 }}>{distance}</p>
    </div>
    <div
      class={['slots', { many: slots.length > 3 }]}
      bind:clientWidth={width}
      data-tight={card < 40 || undefined}
      style:--meld-card="{Math.max(card, 42)}px"
    >
      {#each slots as slot, index (index)}
        {const meld = $derived(staged[index])}
        {const cards = $derived(meld?.held.map(({ card }) => card) ?? [])}
        {const name = $derived(slot ? slotName(slot.kind, slot.length) : t('new_meld'))}
        {const have = $derived(slot ? slot.length - (advice?.slots[index]?.lacking ?? slot.length) : 0)}
        {const look = $derived(placeClasses(controls, `slot-${index}`))}
        {const state = $derived(
          meld
            ? meldName(meld.kind, cards, meld.standsFor)
            : slot
              ? t('slot_held', { have, length: slot.length })
              : t('slot_empty'),
        )}
        <button
          type="button"
          class={{ ...look, filled: meld, hinted: meld?.held.some(({ id }) => hinted.includes(id)) }}
          data-place="slot-{index}"
          aria-label={look.lit ? play('fits_here', { place: name }) : `${name}. ${state}`}
          onclick={() => controls.tap(`slot-${index}`)}
        >
          {#if meld}
            <Meld {cards} standsFor={meld.standsFor} />
          {:else}
            <span class="blanks">
              {#each { length: slot?.length ?? 3 }, nth}<i class={{ held: nth < have }}></i>{/each}
            </span>
          {/if}
          <span class="name">
            {look.lit ? t('put_here') : meld && !slot ? slotName(meld.kind, cards.length) : name}
            {#if meld}<Check size="1em" strokeWidth={3} aria-hidden="true" />{/if}
          </span>
        </button>
      {/each}
    </div>
  {:else if rules.further_melds === 'forbidden'}
    <p class="down soft"><strong class="ready">{t('you_are_down')}</strong> {t('down_now_what')}</p>
  {:else}
    {const look = $derived(placeClasses(controls, 'new'))}
    <button type="button" class={look} data-place="new" onclick={() => controls.tap('new')}>
      <span class="blanks"><i></i><i></i><i></i></span>
      <span class="name">{look.lit ? t('put_here') : t('new_meld')}</span>
    </button>
  {/if}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.3rem;
    padding: 0.3rem 0.4rem 0.4rem;
    border-radius: var(--radius);
    background: var(--panel);
    font-size: min(0.8125rem, 4.2vw);
    line-height: 1.15;
  }
  .open {
    align-items: stretch;
    min-height: calc(var(--pile-card) * 1.4);
    margin-bottom: 1.2rem;
    padding: 0.4rem;
  }
  .open .spot.spot {
    min-height: 0;
  }
  .plain {
    background: none;
  }
  .down {
    align-self: center;
    font-size: 1.05em;
    line-height: 1.3;
  }
  .head {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    column-gap: 0.5rem;
  }
  h2 {
    font-size: inherit;
  }
  .ready {
    color: var(--good);
    font-weight: 700;
  }
  .slots {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3rem;
  }
  .spot {
    display: grid;
    flex: 1 1 auto;
    place-content: center;
    justify-items: center;
    gap: 0.2rem;
    max-width: 100%;
    min-height: 56px;
    padding: 0.2rem;
    border: 1.5px dashed var(--line-strong);
    color: var(--text-soft);
    line-height: 0;
  }
  .many .spot {
    min-height: 2.5rem;
  }
  .filled {
    border: 1.5px solid var(--good);
    color: var(--good);
  }
  .lit {
    background: rgb(255 209 102 / 0.12);
    color: var(--gold);
  }
  .name {
    display: flex;
    align-items: center;
    gap: 0.2em;
    font-size: 0.92em;
    font-weight: 600;
    line-height: 1.15;
  }
  .blanks {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.15em;
  }
  i {
    width: 0.9em;
    height: 1.3em;
    border: 1px solid var(--line-strong);
    border-radius: 0.15em;
  }
  .held {
    border-color: var(--cream);
    background: var(--cream);
    forced-color-adjust: none;
  }
  @media (max-height: 31.99rem) and (orientation: landscape) {
    .many .spot {
      min-height: 1.625rem;
    }
    .many .blanks {
      display: none;
    }
  }
  @media (min-width: 40rem) and (min-height: 32rem) {
    section {
      gap: 0.5rem;
      padding: 0.625rem 0.75rem 0.75rem;
      font-size: 1rem;
    }
    .slots {
      gap: 0.5rem;
    }
    .spot {
      min-height: clamp(4rem, 13.5dvh, 7rem);
    }
    .blanks {
      margin-bottom: 0.25rem;
      font-size: 1.2em;
    }
  }
</style>
