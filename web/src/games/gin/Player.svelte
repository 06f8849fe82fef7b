<!-- @component One of the two players: who, their score, and their cards face down or laid out. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import CardBack from '../../cards/CardBack.svelte';
  import type { SeatView } from '../../generated/protocol';
  import { t as play } from '../../i18n/play';
  import type { Occupant } from '../../play/board/types';
  import Avatar from '../../ui/Avatar.svelte';
  import { t } from './messages';

  interface Props {
    index: number;
    seat: SeatView;
    occupant: Occupant;
    onTurn: boolean;
    /** The score that ends the game, if one does. */
    target?: number;
    /** The cards, where they may be seen. */
    cards?: Snippet<[seat: number]>;
  }

  const { index, seat, occupant, onTurn, target, cards }: Props = $props();

  const FAN_DEGREES = 7;
</script>

<div class={['player', { open: cards }]} data-seat={index} aria-current={onTurn || undefined}>
  <div class="who">
    <span class={['face', { onTurn }]} data-anchor={cards ? `seat-${index}` : undefined}>
      <Avatar name={occupant.name} bot={occupant.bot} away={occupant.away} size="var(--face)" />
    </span>
    <div class="words">
      <h2>
        <bdi>{occupant.name}</bdi>
        {#if occupant.note}<small>{occupant.note}</small>{/if}
      </h2>
      <p class="soft">
        {target ? t('score_of', { score: seat.score, target }) : play('points', { count: seat.score })}
      </p>
    </div>
  </div>
  {#if cards}
    {@render cards(index)}
  {:else}
    <div class="fan" role="img" aria-label={play('cards', { count: seat.cards })}>
      {#each { length: seat.cards }, nth}
        <span style:transform="rotate({(nth - (seat.cards - 1) / 2) * FAN_DEGREES}deg)"><CardBack /></span>
      {/each}
      <span data-anchor="seat-{index}"></span>
    </div>
  {/if}
</div>

<style>
  .player {
    --face: calc(var(--pile-card) * 0.7);
    --back: calc(var(--pile-card) * 0.52);
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.25rem 0.75rem;
    min-width: 0;
  }
  .open {
    --face: max(1.25rem, var(--pile-card) * 0.3);
    flex-direction: column;
  }
  .who {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    min-width: 0;
    max-width: 100%;
  }
  .face {
    display: flex;
    border-radius: 50%;
  }
  .onTurn {
    outline: 3px solid var(--gold);
    outline-offset: 1px;
  }
  .words {
    min-width: 0;
    overflow-wrap: anywhere;
  }
  /* Beside open cards there is one line, and a long name gives way. */
  .open .words,
  .open h2 {
    display: flex;
    align-items: baseline;
    column-gap: 0.4rem;
    min-width: 0;
    white-space: nowrap;
  }
  .open bdi {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  h2 {
    font-size: clamp(min(0.9375rem, 4.6vw), var(--pile-card) * 0.19, 1.25rem);
    line-height: 1.25;
  }
  small {
    padding: 0 0.35em;
    border-radius: 0.3em;
    background: var(--raised-hover);
    font-size: 0.8em;
    font-weight: 500;
    white-space: nowrap;
  }
  p {
    font-size: clamp(min(0.8125rem, 4vw), var(--pile-card) * 0.16, 1rem);
    line-height: 1.2;
  }
  .fan {
    position: relative;
    flex: none;
    width: calc(var(--back) * 3.9);
    height: calc(var(--back) * 1.9);
  }
  .fan span {
    position: absolute;
    top: 0;
    left: calc(50% - var(--back) / 2);
    width: var(--back);
    transform-origin: 50% 200%;
  }
</style>
