<!-- @component Everyone's progress and card count on one line, for when the seats must scroll. A tap goes to a seat. -->
<script lang="ts">
  import type { SeatView } from '../../generated/protocol';
  import { t } from '../../i18n/play';
  import type { Occupant, SeatFacts } from './types';

  interface Props {
    seats: readonly [index: number, seat: SeatView][];
    occupants: readonly Occupant[];
    facts: readonly SeatFacts[];
    turn: number | null;
    onpick: (index: number) => void;
  }

  const { seats, occupants, facts, turn, onpick }: Props = $props();
</script>

<div class="roster">
  {#each seats as [index, { cards, down }] (index)}
    {const name = $derived(occupants[index]?.name ?? '')}
    {const step = $derived(facts[index]?.progress?.step)}
    {const label = $derived(
      [name, facts[index]?.goal, t('cards', { count: cards })].filter(Boolean).join(', '),
    )}
    <button
      type="button"
      class={{ turn: turn === index }}
      title={label}
      aria-label={label}
      onclick={() => onpick(index)}
    >
      <bdi>{name}</bdi>
      <span class="facts">
        {#if step}<span class={['step', { down }]}>{step}</span>{/if}
        <span class="cards">{cards}</span>
      </span>
    </button>
  {/each}
</div>

<style>
  .roster {
    display: flex;
    gap: 2px;
    padding: 2px 0.25rem;
    background: var(--felt-900);
  }
  button {
    flex: 1 1 0;
    min-width: 0;
    padding: 0 1px 1px;
    border: 1px solid transparent;
    border-radius: 4px;
    background: var(--raised);
    font-size: min(0.6875rem, 3.4vw);
    line-height: 1.15;
    cursor: pointer;
  }
  .turn {
    border-color: var(--gold);
    color: var(--gold);
  }
  bdi {
    display: block;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .facts {
    display: flex;
    justify-content: center;
    gap: 2px;
    font-weight: 700;
  }
  .facts span {
    min-width: 1.25em;
  }
  .step {
    border-radius: 1em;
    background: var(--gold);
    color: var(--on-gold);
  }
  .down {
    background: var(--good);
  }
  .cards {
    border-radius: 2px;
    background: #8a1f33;
    box-shadow: 0 0 0 1px var(--cream);
    color: var(--cream);
  }
</style>
