<!-- @component The player's side of the table: what to do, the hand, and buttons that never move. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../i18n/play';
  import { settings } from '../lib/settings.svelte';
  import CommandButton from './CommandButton.svelte';
  import type { Gestures } from './gestures.svelte';
  import HandView from './hand/HandView.svelte';
  import { isForTable, letterOf } from './keys';
  import type { OwnSeat } from './seat.svelte';
  import SortMenu from './SortMenu.svelte';
  import StatusLine from './StatusLine.svelte';
  import type { Turn } from './turn';

  interface Props {
    seat: OwnSeat;
    turn: Turn;
    gestures: Gestures;
    extras?: Snippet;
  }

  const { seat, turn, gestures, extras }: Props = $props();

  const seated = $derived(!!seat.view.hand);
  let sorting = $state(false);

  function onkeydown(event: KeyboardEvent) {
    if (!seated || !isForTable(event)) return;
    if (event.key === 'Escape') {
      if (sorting) sorting = false;
      else seat.hand.select([]);
      return;
    }
    if (!settings.letterKeys && !(event.target as Element).closest('[data-held]')) return;
    const letter = letterOf(event);
    const command = [...turn.buttons, ...turn.shortcuts].find(({ key }) => key === letter);
    if (command) seat.run(command);
    else if (letter === 'g') seat.hand.groupSelected();
    else return;
    event.preventDefault();
  }
</script>

<svelte:window {onkeydown} />

<section
  class={{ awaited: seat.awaited, seated, large: settings.largeCards, badged: turn.badge }}
  aria-label={t('your_side')}
>
  <div class="status"><StatusLine {seat} {turn} /></div>
  {#if seated}
    <div class="holding">
      {#if extras}<div class="extras">{@render extras()}</div>{/if}
      <div class="cards"><HandView {seat} {turn} {gestures} /></div>
    </div>
    <div class="buttons">
      <SortMenu {seat} bind:open={sorting} />
      {#each turn.buttons as command (command.key)}<CommandButton {seat} {command} />{/each}
    </div>
  {/if}
</section>

<style>
  section {
    --scale: 1;
    --tap: min(2.75rem, 14vw);
    --hand-height: calc(var(--scale) * clamp(148px, 24dvh, 14rem));
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.125rem 1rem;
    padding: 0.125rem 0.5rem max(0.375rem, env(safe-area-inset-bottom));
    border-top: 2px solid var(--line);
    background: linear-gradient(var(--felt-900) 3.25rem, var(--felt-950));
    box-shadow: 0 -4px 14px rgb(0 0 0 / 0.25);
  }
  .large {
    --scale: 1.22;
  }
  .badged {
    --hand-height: calc(var(--scale) * clamp(156px, 24dvh, 15rem));
  }
  .awaited {
    border-color: var(--gold);
  }
  .holding {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }
  .extras {
    display: flex;
    align-items: center;
    gap: 0.3rem;
    font-size: 0.875rem;
  }
  /* Large text grows as far as one row has room. Text that is zoomed beyond that takes a second row. */
  .buttons {
    display: flex;
    flex-wrap: wrap;
    gap: min(0.3rem, 1.4vw);
    margin-top: 0.25rem;
    font-size: min(0.875rem, 4.2vw);
    white-space: nowrap;
  }
  /* A change of weight would change the widths. */
  .buttons > :global(.button.button) {
    flex: 1 0 auto;
    padding-inline: 0.3em;
    font-weight: 700;
  }
  .buttons > :global(.button.button.roomy) {
    flex-grow: 3;
    width: 8.5em;
    padding-inline: 0;
    white-space: normal;
  }
  @media (min-width: 40rem) and (min-height: 32rem) {
    section {
      row-gap: 0.375rem;
      padding: 0.25rem 1rem 0.625rem;
    }
    .buttons {
      gap: 0.5rem;
      font-size: 1.0625rem;
    }
    .buttons > :global(.button.button) {
      padding-inline: 1em;
    }
  }
  @media (min-width: 56rem), (max-height: 31.99rem) and (orientation: landscape) {
    .seated {
      --hand-height: calc(var(--scale) * clamp(128px, 22dvh, 14rem));
      grid-template: 'status buttons' 'cards cards' / minmax(0, 1fr) auto;
      align-items: end;
    }
    .seated .status {
      grid-area: status;
    }
    .holding {
      display: flex;
      flex-direction: row-reverse;
      grid-area: cards;
      gap: 0.5rem;
    }
    .cards {
      flex: 1;
      min-width: 0;
    }
    .extras {
      flex-direction: column;
      align-items: stretch;
      justify-content: center;
    }
    .buttons {
      grid-area: buttons;
    }
  }
  @media (max-height: 31.99rem) and (orientation: landscape) {
    .seated {
      --hand-height: calc(var(--scale) * 23dvh);
      padding-bottom: 0.125rem;
    }
    .buttons {
      --tap: 2.25rem;
      margin-top: 0.125rem;
    }
    .buttons > :global(.button.button) {
      padding-inline: 0.6em;
    }
  }
</style>
