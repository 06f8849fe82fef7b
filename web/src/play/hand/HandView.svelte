<!-- @component The player's cards: tap to select, drag to arrange or play, or do both by keyboard. -->
<script lang="ts">
  import Lock from '@lucide/svelte/icons/lock';
  import { tick } from 'svelte';
  import type { Card } from '../../cards/card';
  import { cardName } from '../../cards/names';
  import PlayingCard from '../../cards/PlayingCard.svelte';
  import { t } from '../../i18n/play';
  import { settings } from '../../lib/settings.svelte';
  import { draggable, type Pointer } from '../drag';
  import { placeAt, type Place } from '../places';
  import type { Held, Landing } from './arrangement';
  import { fan, landingAt, type Spot } from './fan';
  import type { Hand } from './hand.svelte';

  interface Props {
    hand: Hand;
    step: number;
    isWild: (card: Card) => boolean;
    barred: Card | null;
    hinted: readonly Held[];
    /** Cards that have been played, and await the server's answer. */
    sent: readonly Held[];
    /** Called with no cards when a drag ends. */
    oncarry: (held: Held[], over: Place | null) => void;
    /** The cards stay where they were dropped until this settles. */
    ondrop: (held: Held[], place: Place) => Promise<void>;
    /** A letter was typed in the hand. Says whether it meant something. */
    onletter: (letter: string) => boolean;
  }

  const { hand, step, isWild, barred, hinted, sent, oncarry, ondrop, onletter }: Props = $props();

  let box: HTMLElement;
  let width = $state(0);
  let height = $state(0);
  let carried: { held: Held[]; lead: Spot; dx: number; dy: number } | null = $state.raw(null);
  let landing: Landing | null = $state.raw(null);
  /** The one card that Tab stops at. */
  let cursor = $state({ id: -1, index: 0 });
  /** What last had the focus, unless the player has since pointed elsewhere. */
  let focused: Element | null = null;

  const laid = $derived(fan(hand.groups, width, height, settings.largeCards));
  const stop = $derived(
    laid.spots.find(({ id }) => id === cursor.id) ??
      laid.spots[Math.min(cursor.index, laid.spots.length - 1)],
  );
  const beside = $derived(laid.spots.find(({ id }) => id === landing?.id));
  const has = (held: readonly Held[], id: number) => held.some((one) => one.id === id);

  function position(spot: Spot): string {
    const nth = carried?.held.findIndex(({ id }) => id === spot.id) ?? -1;
    if (!carried || nth < 0)
      return `translate(${spot.x}px, ${spot.y - (has(hand.selected, spot.id) ? laid.lift : 0)}px)`;
    const { held, lead, dx, dy } = carried;
    const fanned = (nth - held.findIndex(({ id }) => id === lead.id)) * laid.cardWidth * 0.4;
    return `translate(${lead.x + dx + fanned}px, ${lead.y + dy - laid.lift}px)`;
  }

  function aim({ x, y }: Pointer): Place | null {
    const { left, top } = box.getBoundingClientRect();
    landing = y > top - 16 ? landingAt(laid, x - left, y - top) : null;
    return landing ? null : placeAt(x, y);
  }

  function dragOf(id: number) {
    return draggable({
      start() {
        const lead = laid.spots.find((spot) => spot.id === id);
        if (!lead) return;
        const held = has(hand.selected, id) ? hand.selected : [{ id, card: lead.card }];
        carried = { held, lead, dx: 0, dy: 0 };
      },
      move(pointer) {
        if (!carried) return;
        carried = { ...carried, dx: pointer.dx, dy: pointer.dy };
        oncarry(carried.held, aim(pointer));
      },
      async end(pointer) {
        const dropped = carried;
        if (!dropped) return;
        const place = pointer && aim(pointer);
        if (pointer) hand.move(dropped.held, landing);
        landing = null;
        if (place) await ondrop(dropped.held, place);
        // Another drag may have begun while the server answered.
        if (carried !== dropped) return;
        carried = null;
        oncarry([], null);
      },
    });
  }

  function focus(spot: Spot | undefined) {
    box.querySelector<HTMLElement>(`[data-held="${spot?.id}"]`)?.focus({ preventScroll: true });
  }

  function onkeydown(event: KeyboardEvent) {
    if (!stop || event.ctrlKey || event.altKey || event.metaKey) return;
    const { spots } = laid;
    const way = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[event.key] as -1 | 1 | undefined;
    if (way && event.shiftKey) hand.step(has(hand.selected, stop.id) ? hand.selected : [stop], way);
    else if (way) focus(spots.at((spots.indexOf(stop) + way) % spots.length));
    else if (event.key === 'Home') focus(spots[0]);
    else if (event.key === 'End') focus(spots.at(-1));
    else if (event.key === 'Escape') hand.select([]);
    else if (event.repeat || !onletter(event.key.toLowerCase())) return;
    event.preventDefault();
  }

  function label({ id, card }: Spot): string {
    const notes = [
      hand.isFresh(id) && t('just_drawn'),
      card === barred && t('barred'),
      has(hinted, id) && t('suggested'),
    ];
    return [cardName(card), ...notes.filter(Boolean)].join(', ');
  }

  // Cards and buttons that go away take the focus with them, and the keyboard must not be left with nothing.
  $effect(() => {
    void [laid, step];
    void tick().then(() => {
      const lost = focused && (!focused.isConnected || box?.contains(focused));
      if (lost && box && document.activeElement === document.body) focus(stop);
    });
  });
</script>

<svelte:document
  onfocusin={(event) => (focused = event.target as Element)}
  onpointerdown={() => (focused = null)}
/>

<div class="room" style:min-height="{width && laid.height > height ? laid.height : 0}px">
  <div class="offered" bind:clientWidth={width} bind:clientHeight={height}></div>
  <div
    class="hand"
    role="toolbar"
    tabindex="-1"
    aria-label={t('your_hand', { count: hand.all.length })}
    bind:this={box}
    {onkeydown}
  >
    {#each width ? laid.spots : [] as spot, index (spot.id)}
      {const id = $derived(spot.id)}
      <button
        type="button"
        class={{ carried: carried && has(carried.held, id), hinted: has(hinted, id), sent: has(sent, id) }}
        data-held={id}
        data-card={spot.card}
        data-fresh={hand.isFresh(id) || undefined}
        aria-label={label(spot)}
        aria-pressed={has(hand.selected, id)}
        tabindex={spot === stop ? 0 : -1}
        style:--width="{laid.cardWidth}px"
        style:width="{spot.shownWidth}px"
        style:height="{spot.shownHeight}px"
        style:transform={position(spot)}
        onclick={() => hand.toggle(id)}
        onfocus={() => (cursor = { id, index })}
        {@attach dragOf(id)}
      >
        <span class="card">
          <PlayingCard
            card={spot.card}
            wild={isWild(spot.card)}
            detail={laid.cardWidth < 80 ? 'plain' : 'full'}
          />
          {#if spot.card === barred}
            <span class="mark"><Lock size="70%" strokeWidth={3} aria-hidden="true" /></span>
          {:else if hand.isFresh(id)}
            <span class="mark fresh"></span>
          {/if}
        </span>
      </button>
    {/each}
    {#if landing && beside}
      {const edge = $derived(landing.side === 'after' ? beside.x + beside.shownWidth : beside.x)}
      <span
        class={['caret', { apart: landing.apart }]}
        style:height="{laid.cardWidth * 1.4 + 20}px"
        style:transform="translate({edge}px, {beside.y - 14}px)"
      ></span>
    {/if}
  </div>
</div>

<style>
  .room {
    position: relative;
    height: var(--hand-height);
  }
  .offered {
    height: var(--hand-height);
  }
  .hand {
    position: absolute;
    inset: 0;
    outline: none;
  }
  button {
    position: absolute;
    top: 0;
    left: 0;
    padding: 0;
    border: 0;
    outline: none;
    background: none;
    cursor: grab;
    touch-action: none;
    user-select: none;
    -webkit-touch-callout: none;
    transition: transform 0.18s var(--ease);
  }
  .card {
    position: absolute;
    top: 0;
    left: 0;
    width: var(--width);
    border-radius: 8% / 5.7%;
  }
  .hinted .card {
    outline: 4px solid #7fd6ff;
    outline-offset: -1px;
  }
  [aria-pressed='true']:not(.hinted) .card {
    outline: 3px solid var(--gold);
    outline-offset: -1px;
  }
  button:focus-visible .card {
    outline: 4px solid #1668ff !important;
    outline-offset: -3px;
    box-shadow: 0 0 0 3px #fff;
  }
  .carried {
    z-index: 20;
    cursor: grabbing;
    transition: none;
    --card-shadow: 0 0 0 0.5px rgb(0 0 0 / 0.3), 0 10px 22px rgb(0 0 0 / 0.5);
  }
  .sent {
    opacity: 0.75;
  }
  .mark {
    position: absolute;
    top: 4%;
    left: 60%;
    display: grid;
    place-items: center;
    width: 22%;
    aspect-ratio: 1;
    border-radius: 50%;
    background: #0b6bcb;
    color: #fff;
    forced-color-adjust: none;
  }
  /* The index may be all of the card that shows, so the edge is marked too. */
  [data-fresh] .card::after {
    content: '';
    position: absolute;
    inset: 0;
    border: calc(var(--width) * 0.04) solid #0b6bcb;
    border-radius: inherit;
  }
  .fresh {
    scale: 0.75;
  }
  .caret {
    position: absolute;
    top: 0;
    left: -2px;
    z-index: 10;
    width: 5px;
    border-radius: 3px;
    background: var(--gold);
    box-shadow: 0 0 0 1px var(--felt-950);
  }
  .apart {
    left: -8px;
    width: 18px;
    border: 2px dashed var(--gold);
    background: var(--felt-950);
  }
</style>
