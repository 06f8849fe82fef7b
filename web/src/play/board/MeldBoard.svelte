<!-- @component The felt of a game in which melds lie before their owners: the seats, and the piles below them. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { language } from '../../i18n';
  import { t } from '../../i18n/play';
  import { settings } from '../../lib/settings.svelte';
  import type { BoardControls } from '../places';
  import '../table.css';
  import { fitSeats } from './fit';
  import Flights from './Flights.svelte';
  import Piles from './Piles.svelte';
  import Roster from './Roster.svelte';
  import Seat from './Seat.svelte';
  import type { BoardProps, SeatFacts } from './types';

  interface Props extends BoardProps {
    /** By seat. */
    facts: readonly SeatFacts[];
    controls?: BoardControls;
    /** Beside the piles, or on a phone a line above them. */
    log?: Snippet;
    /** On the other side of the piles. */
    tray?: Snippet;
  }

  const {
    view,
    rules,
    occupants,
    facts,
    hands,
    viewpoint = null,
    events = [],
    origins = [],
    controls,
    log,
    tray,
  }: Props = $props();

  let frame: HTMLElement;
  let list: HTMLElement;
  let width = $state(0);
  let height = $state(0);

  /** Whether seats lie out of sight, above and below. */
  let more = $state({ up: false, down: false });

  function reveal(selector: string) {
    list.querySelector(selector)?.scrollIntoView({ block: 'nearest' });
  }

  function findMore() {
    more = { up: list.scrollTop > 4, down: list.scrollHeight - list.scrollTop - list.clientHeight > 4 };
  }

  const seats = $derived.by(() => {
    const all = [...view.seats.entries()];
    const first = viewpoint === null ? 0 : viewpoint + 1;
    // A player needs no panel of their own until they have melds to put in it.
    return [...all.slice(first), ...all.slice(0, first)].filter(
      ([index, seat]) => !controls || index !== viewpoint || seat.down,
    );
  });

  $effect(() => {
    void [view, occupants, hands, width, height, language()];
    fitSeats(frame, list, settings.largeCards);
    findMore();
  });

  /** Where seats must scroll, this one is kept in sight. */
  const watched = $derived.by(() => {
    const meld = [...(controls?.hinted ?? []), ...(controls?.lit ?? [])].find((place) =>
      place.startsWith('meld'),
    );
    return meld ? `[data-place="${meld}"]` : `[data-seat="${view.turn}"]`;
  });
  $effect(() => reveal(watched));
</script>

<div class={['board', { large: settings.largeCards }]}>
  <div class="frame" bind:this={frame} bind:offsetWidth={width} bind:offsetHeight={height}>
    <div class="overview">
      <Roster
        {seats}
        {occupants}
        {facts}
        turn={view.turn}
        onpick={(index) => reveal(`[data-seat="${index}"]`)}
      />
    </div>
    <div class={['window', more]}>
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
      <ul
        class={['seats', rules.direction]}
        tabindex="0"
        aria-label={t('players')}
        onscroll={findMore}
        bind:this={list}
      >
        {#each seats as [index, seat] (index)}
          <Seat
            {index}
            {seat}
            occupant={occupants[index] ?? { name: '' }}
            {view}
            facts={facts[index]!}
            open={hands?.[index]}
            own={!!controls && index === viewpoint}
            {controls}
          />
        {/each}
      </ul>
    </div>
  </div>
  <div class="middle">
    <div class="log">{@render log?.()}</div>
    <Piles {view} {controls} />
    {#if tray}<div class="tray">{@render tray()}</div>{/if}
  </div>
</div>
<Flights {events} {view} viewer={viewpoint} {origins} />

<style>
  .board {
    --scale: 1;
    --pile-card: calc(var(--scale) * clamp(52px, 8.2dvh, 5rem));
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    height: 100%;
    min-height: 0;
  }
  .large {
    --scale: 1.15;
  }
  .frame {
    display: flex;
    flex-direction: column;
    min-height: 0;
  }
  .frame:not(:global([data-scrolls])) .overview {
    display: none;
  }
  .window {
    position: relative;
    flex: 1;
    min-height: 0;
  }
  .up::before,
  .down::after {
    content: '';
    position: absolute;
    right: 0;
    left: 0;
    z-index: 2;
    height: 1rem;
    background:
      conic-gradient(from -45deg at 50% 100%, var(--gold) 90deg, transparent 0) 50% 70% / 1rem 0.5rem
        no-repeat,
      linear-gradient(transparent, var(--felt-950));
    pointer-events: none;
  }
  .up::before {
    top: 0;
    rotate: 180deg;
  }
  .down::after {
    bottom: 0;
  }
  .seats {
    height: 100%;
    display: flex;
    flex-wrap: wrap;
    align-content: flex-start;
    gap: 0.375rem;
    margin: 0;
    padding: 0.375rem 0.5rem 0.125rem;
    overflow-y: auto;
    scroll-padding-block: 0.5rem;
    outline-offset: -3px;
    list-style: none;
    scrollbar-color: var(--line-strong) transparent;
    scrollbar-width: thin;
  }
  .seats:global([data-tight]) {
    gap: 3px;
  }
  .counterclockwise {
    flex-direction: row-reverse;
  }
  .middle {
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    justify-content: center;
    gap: 0.125rem 0.625rem;
    padding: 0 0.5rem 0.25rem;
  }
  .log {
    flex-basis: 100%;
    min-width: 0;
  }
  .tray {
    flex: 1 1 0;
    min-width: 0;
    max-width: 30rem;
  }
  @media (min-width: 40rem) and (min-height: 32rem) {
    .board {
      --pile-card: calc(var(--scale) * clamp(4rem, min(12dvh, 11vw), 9rem));
    }
    .seats {
      gap: 0.625rem;
      padding: 0.75rem 1rem 0.25rem;
    }
    .middle {
      gap: 0.5rem 2rem;
      padding: 0.5rem 1rem 2dvh;
    }
  }
  @media (min-width: 56rem) and (min-height: 32rem) {
    .middle {
      display: grid;
      grid-template-columns: minmax(0, 1fr) auto minmax(0, 1fr);
    }
    .log {
      align-self: center;
    }
  }
  @media (max-height: 31.99rem) and (orientation: landscape) {
    .board {
      --pile-card: 46px;
      grid-template: minmax(0, 1fr) / minmax(0, 1fr) min(19rem, 55%);
    }
    .seats {
      padding-right: 0;
    }
    .middle {
      align-content: safe center;
      align-items: start;
      overflow-y: auto;
    }
  }
</style>
