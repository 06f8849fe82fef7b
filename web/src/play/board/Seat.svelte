<!-- @component One player: who, how far along, how many cards, and their melds. -->
<script lang="ts">
  import Meld from '../../cards/Meld.svelte';
  import { cardName, meldName } from '../../cards/names';
  import { meaningsOf } from '../../cards/wilds';
  import type { Card, View, SeatView } from '../../generated/protocol';
  import { t } from '../../i18n/play';
  import Avatar from '../../ui/Avatar.svelte';
  import { inOrder } from '../hand/arrangement';
  import { placeClasses, type BoardControls } from '../places';
  import type { Occupant, SeatFacts } from './types';

  interface Props {
    index: number;
    seat: SeatView;
    occupant: Occupant;
    view: View;
    facts: SeatFacts;
    /** The seat's cards, where they may be seen. */
    open?: readonly Card[] | null;
    /** It is the seat of the one who is playing. */
    own: boolean;
    controls?: BoardControls;
  }

  const { index, seat, occupant, view, facts, open, own, controls }: Props = $props();

  /** A longer name gets a line of its own where room is short. */
  const LONG_NAME = 13;

  /** A narrower head shows the goal alone. */
  const WIDE_HEAD = 208;

  let headWidth = $state(0);

  const melds = $derived([...view.melds.entries()].filter(([, meld]) => meld.owner === index));
  const cards = $derived(inOrder(open ?? []));
</script>

<li
  class={{
    own,
    turn: view.turn === index,
    bare: !melds.length && !cards.length,
    long: occupant.name.length > LONG_NAME,
  }}
  aria-current={view.turn === index || undefined}
  data-seat={index}
>
  <div class={['head', { narrow: headWidth < WIDE_HEAD }]} bind:offsetWidth={headWidth}>
    <div class="who">
      <span class="avatar">
        <Avatar name={occupant.name} bot={occupant.bot} away={occupant.away} size="2.25rem" />
      </span>
      <div class="words">
        <h2>
          <bdi>{occupant.name}</bdi>
          {#if occupant.note}<small>{occupant.note}</small>{/if}
        </h2>
        <p class="soft">
          {#if facts.goal}<span>{facts.goal}</span>{/if}
          {#each facts.details as detail, nth (nth)}<span class={{ detail: facts.goal }}>
              {detail}
            </span>{/each}
        </p>
      </div>
      <span
        class={['count', { few: seat.cards <= 2 && !view.result }]}
        role="img"
        aria-label={t('cards', { count: seat.cards })}
      >
        {seat.cards}<i data-anchor="seat-{index}"></i>
      </span>
    </div>
    {#if facts.progress}
      {const { step, steps, label } = $derived(facts.progress)}
      <div class="steps" role="img" aria-label={label}>
        {#each { length: steps }, nth}<i class={{ done: nth + 1 < step, now: nth + 1 === step }}></i>{/each}
      </div>
    {/if}
  </div>
  <div class="melds">
    {#each melds as [at, meld] (at)}
      {const standsFor = $derived(meaningsOf(meld))}
      {const name = $derived(meldName(meld.kind, meld.cards, standsFor))}
      {const look = $derived(placeClasses(controls, `meld-${at}`))}
      {#if controls}
        <button
          type="button"
          class={look}
          data-place="meld-{at}"
          aria-label={look.lit ? t('fits_here', { place: name }) : name}
          tabindex={look.lit ? 0 : -1}
          onclick={() => controls.tap(`meld-${at}`)}
        >
          <Meld cards={meld.cards} {standsFor} />
        </button>
      {:else}
        <span class={look} role="img" aria-label={name} data-place="meld-{at}">
          <Meld cards={meld.cards} {standsFor} />
        </span>
      {/if}
    {:else}
      {#if !cards.length}<p class="soft none">{facts.noMelds}</p>{/if}
    {/each}
    {#if cards.length}
      <div class="open" role="img" aria-label={t('in_hand_named', { cards: cards.map(cardName).join(', ') })}>
        <small class="soft">{t('in_hand')}</small><Meld {cards} />
      </div>
    {/if}
  </div>
</li>

<style>
  li {
    display: flex;
    flex: 1 1 18rem;
    flex-wrap: wrap;
    align-content: flex-start;
    align-items: center;
    gap: 0.25rem 0.625rem;
    min-width: 0;
    padding: 0.25rem 0.4rem;
    border: 2px solid transparent;
    border-radius: var(--radius);
    background: var(--panel);
  }
  .turn {
    border-color: var(--gold);
    background: rgb(4 24 19 / 0.62);
  }
  .head {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    min-width: 0;
    flex: 1 0 7.75rem;
    gap: 0.25rem;
  }
  .who {
    display: flex;
    align-items: baseline;
    gap: 0.375rem;
  }
  .avatar {
    display: none;
  }
  .words {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    align-items: baseline;
    column-gap: 0.5rem;
    min-width: 0;
    overflow-wrap: anywhere;
  }
  h2 {
    font-size: 0.9375rem;
    text-wrap: wrap;
  }
  h2 small {
    padding: 0 0.35em;
    border-radius: 0.3em;
    background: var(--raised-hover);
    font-size: 0.75rem;
    font-weight: 500;
    -webkit-box-decoration-break: clone;
    box-decoration-break: clone;
  }
  p {
    font-size: 0.8125rem;
    line-height: 1.2;
  }
  p span + span::before {
    content: ' · ';
  }
  .narrow .detail {
    display: none;
  }
  .count {
    display: flex;
    align-items: center;
    gap: 0.25em;
    font-weight: 750;
    line-height: 1.1;
  }
  .few {
    color: var(--gold);
  }
  .count i {
    width: 0.72em;
    height: 1em;
    border: 1.5px solid var(--cream);
    border-radius: 2px;
    background: #8a1f33;
  }
  .steps {
    display: flex;
    gap: 2px;
  }
  .steps i {
    flex: 1;
    height: 4px;
    border-radius: 2px;
    background: var(--line);
  }
  .steps .done {
    background: var(--good);
  }
  .steps .now {
    background: var(--gold);
  }
  .melds {
    display: flex;
    flex: 999 1 auto;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.375rem 0.5rem;
    line-height: 0;
    text-align: start;
  }
  .melds .spot {
    text-align: start;
  }
  .long .head,
  .bare .head {
    flex-basis: 100%;
  }
  .bare .melds {
    display: none;
  }
  .bare .who {
    align-items: center;
  }
  .bare .avatar {
    display: flex;
  }
  .open {
    display: grid;
    flex-basis: 100%;
  }
  .open small {
    line-height: 1.4;
  }
  @media (forced-colors: active) {
    li:not(.turn) {
      border-color: Canvas;
    }
    .steps {
      forced-color-adjust: none;
    }
  }
  :global([data-roomy]) {
    li {
      gap: 0.4rem 1rem;
      padding: 0.375rem 0.625rem 0.5rem;
    }
    .head {
      flex-basis: 100%;
      gap: 0.375rem;
    }
    .who {
      align-items: center;
      gap: 0.625rem;
    }
    .avatar {
      display: flex;
    }
    h2 {
      flex-basis: 100%;
      font-size: 1.0625rem;
    }
    p {
      font-size: 0.875rem;
    }
    .count {
      font-size: 1.375rem;
    }
    li .melds.melds {
      display: flex;
      min-height: calc(var(--meld-card) * 1.4);
    }
    .none {
      flex: 1;
      text-align: center;
    }
    /* The player's own melds lie in a row of their own, next to the hand. */
    @media (min-width: 40rem) {
      .own {
        flex-basis: 100%;
        flex-wrap: nowrap;
      }
      .own .head {
        flex: 0 0 17rem;
      }
    }
  }
  :global([data-tight]) {
    li {
      flex-basis: 21rem;
      gap: 1px 0.5rem;
      padding: 1px 0.375rem 2px;
      border-width: 1.5px;
      border-radius: var(--radius-small);
    }
    .who .avatar.avatar,
    .steps,
    .detail,
    li.bare .melds.melds {
      display: none;
    }
    h2 {
      flex-basis: auto;
    }
    li .melds.melds {
      min-height: 0;
    }
    .count {
      font-size: 1em;
    }
    @media (max-width: 40rem), (max-height: 32rem) {
      h2,
      .count {
        font-size: 0.8125rem;
      }
      p {
        font-size: 0.75rem;
      }
    }
  }
</style>
