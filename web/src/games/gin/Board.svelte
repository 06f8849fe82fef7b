<!-- @component Gin's felt: one player opposite, the piles beside the deadwood gauge, and the near player's melds. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { shortName } from '../../cards/names';
  import type { HandLayout } from '../../generated/protocol';
  import { settings } from '../../lib/settings.svelte';
  import Flights from '../../play/board/Flights.svelte';
  import Piles from '../../play/board/Piles.svelte';
  import type { BoardProps } from '../../play/board/types';
  import type { BoardControls } from '../../play/places';
  import '../../play/table.css';
  import Gauge from './Gauge.svelte';
  import { drawsLeft } from './knocking';
  import LaidOut from './LaidOut.svelte';
  import { t } from './messages';
  import Player from './Player.svelte';
  import { showdownOf } from './showdown';
  import { targetOf } from './wording';

  interface Props extends BoardProps {
    controls?: BoardControls;
    /** The player's best melds, without the card that they have selected. */
    layout?: HandLayout;
    /** Their deadwood with that card kept. */
    before?: number;
    log?: Snippet;
    /** The answers to the upcard offer. They lie where nothing else ever takes a tap. */
    offer?: Snippet;
    /** In place of the gauge. */
    afterHand?: Snippet;
  }

  const {
    view,
    rules,
    occupants,
    hands,
    viewpoint = null,
    events = [],
    origins = [],
    controls,
    layout,
    before,
    log,
    offer,
    afterHand,
  }: Props = $props();

  const WARN_FROM_DRAWS = 4;
  /** In pixels. A lower felt shows only the indices of melded cards. */
  const TALL = 400;

  let height = $state(0);

  const near = $derived(viewpoint ?? 0);
  const far = $derived(1 - near);

  /** What is special about this hand. */
  const notes = $derived.by(() => {
    const all: string[] = [];
    if (view.result) return all;
    const draws = drawsLeft(view);
    if (draws <= 0) all.push(t('last_turn'));
    else if (draws <= WARN_FROM_DRAWS) all.push(t('draws_left', { count: draws }));
    else if (rules.knock_limit === 'upcard' && view.upcard && !offer)
      all.push(t('set_by', { card: shortName(view.upcard) }));
    if (view.doubled) all.push(t('doubled'));
    return all;
  });

  const isOpen = (seat: number) => !!(view.result || hands?.[seat] || (controls && seat === near));
</script>

{#snippet cards(seat: number)}
  <div class="cards" data-tight={height < TALL || undefined}>
    {#if view.result}
      <LaidOut {...showdownOf(view, seat)} marked={view.result.laid_off} />
    {:else if hands?.[seat]}
      <LaidOut melds={[]} deadwood={hands[seat]} />
    {:else if layout}
      <div role="group" aria-label={t('best_melds')}><LaidOut {...layout} /></div>
    {/if}
  </div>
{/snippet}

{#snippet player(index: number)}
  <Player
    {index}
    seat={view.seats[index]!}
    occupant={occupants[index] ?? { name: '' }}
    onTurn={view.turn === index}
    target={targetOf(rules)}
    cards={isOpen(index) ? cards : undefined}
  />
{/snippet}

<div class="board" bind:offsetHeight={height}>
  <div class={['areas', { large: settings.largeCards, watched: !controls }]}>
    <div class="far">{@render player(far)}</div>
    <div class="log">{@render log?.()}</div>
    <div class="notes">
      {#if notes.length}<p>{notes.join(' ')}</p>{/if}
      {#if offer}<div class="offer">{@render offer()}</div>{/if}
    </div>
    <div class="middle">
      <Piles {view} {controls} />
      <div class="beside">
        {#if afterHand}
          {@render afterHand()}
        {:else}
          <Gauge limit={view.knock_limit ?? 0} points={layout?.points} {before} {controls} />
        {/if}
      </div>
    </div>
    <div class="near">{@render player(near)}</div>
  </div>
</div>
<Flights {events} {view} viewer={viewpoint} {origins} />

<style>
  /* Where a banner leaves too little room, the far side scrolls away and the piles stay where they are. */
  .board {
    display: flex;
    flex-direction: column-reverse;
    height: 100%;
    overflow: hidden auto;
  }
  .areas {
    --scale: 1;
    --pile-card: calc(var(--scale) * clamp(58px, min(9.6dvh, 19vw), 8rem));
    --meld-card: calc(var(--scale) * clamp(40px, min(6.4dvh, 11vw), 5rem));
    display: grid;
    grid-template: 'far' 'log' 'notes' 1fr 'middle' 'near' / minmax(0, 1fr);
    row-gap: 0.125rem;
    flex: 1 0 auto;
    padding: 0.375rem 0.5rem 0.25rem;
  }
  .large {
    --scale: 1.1;
  }
  @media (max-width: 55.99rem) and (min-height: 32rem) {
    .watched {
      grid-template-rows: auto auto 1fr auto 1.6fr;
    }
  }
  .far {
    grid-area: far;
  }
  .log {
    grid-area: log;
  }
  .notes {
    display: flex;
    grid-area: notes;
    align-items: center;
    justify-content: center;
    gap: 0.5rem;
  }
  .notes p {
    color: var(--gold);
    font-size: min(0.8125rem, 3.8vw);
    line-height: 1.1;
    text-align: center;
  }
  .offer {
    display: flex;
    flex: none;
    gap: 0.375rem;
  }
  .offer > :global(.button.button) {
    min-width: 4.5em;
    border: 2px solid var(--gold);
    color: var(--gold);
    font-size: min(1em, 4.6vw);
  }
  .middle {
    display: flex;
    grid-area: middle;
    align-items: center;
    justify-content: center;
    gap: calc(var(--pile-card) * 0.25);
    padding-top: 0.25rem;
  }
  /* Its width is fixed, so that the piles stay where they are. */
  .beside {
    width: max(140px, var(--pile-card) * 2);
  }
  .near {
    grid-area: near;
    align-self: end;
    padding-top: 0.125rem;
  }
  .cards {
    min-height: calc(var(--meld-card) * 1.4 + max(17px, var(--meld-card) * 0.3 + 2px));
  }
  .cards[data-tight] {
    --meld-card: calc(var(--scale) * 46px);
    min-height: calc(var(--meld-card) * 0.76 + 17px);
  }
  @media (min-width: 40rem) and (min-height: 32rem) {
    .areas {
      --pile-card: calc(var(--scale) * clamp(58px, 12.5dvh, 8rem));
      padding: 0.75rem 1rem;
    }
    .notes p {
      font-size: 1rem;
    }
    .near {
      padding-top: 1.5dvh;
    }
  }
  @media (min-width: 56rem) and (min-height: 32rem) {
    .areas {
      grid-template:
        'far far far'
        'notes notes notes' 1fr
        'log middle .'
        'near near near' / minmax(0, 1fr) auto minmax(0, 1fr);
      column-gap: 2rem;
    }
    .log {
      align-self: center;
      justify-self: end;
      width: min(100%, 19rem);
    }
  }
  @media (max-height: 31.99rem) and (orientation: landscape) {
    .areas {
      --pile-card: 58px;
      grid-template: 'far notes' 1fr 'log middle' 'near middle' / minmax(0, 1fr) 300px;
      column-gap: 0.5rem;
    }
  }
</style>
