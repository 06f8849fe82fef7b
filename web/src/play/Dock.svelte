<!-- @component The player's side of the table: what to do, the hand, and buttons that never move. -->
<script lang="ts">
  import { t } from '../i18n/play';
  import { settings } from '../lib/settings.svelte';
  import Button from '../ui/Button.svelte';
  import HandView from './hand/HandView.svelte';
  import { looksWild } from './rules';
  import SortMenu from './SortMenu.svelte';
  import StatusLine from './StatusLine.svelte';
  import type { Command, Turn } from './turn.svelte';

  const { turn }: { turn: Turn } = $props();
  const id = $props.id();

  const { hand, view, rules } = $derived(turn.seat);
  const COMMANDS = ['hint', 'undo', 'lay', 'discard'] as const;
  const LETTERS: Record<string, Command> = {
    s: 'stock',
    t: 'take',
    l: 'lay',
    d: 'discard',
    u: 'undo',
    h: 'hint',
    b: 'buy',
    p: 'pass',
  };

  function onletter(letter: string): boolean {
    const command = LETTERS[letter];
    if (command) void turn.run(command);
    else if (letter === 'g') hand.gather(hand.selected);
    return !!command || letter === 'g';
  }
</script>

<section
  class={{ awaited: turn.seat.awaited, seated: view.hand, large: settings.largeCards }}
  aria-label={t('your_side')}
>
  <div class="status"><StatusLine {turn} /></div>
  {#if view.hand}
    <div class="cards">
      <HandView
        {hand}
        step={turn.seat.game.step}
        isWild={(card) => looksWild(rules, card)}
        barred={view.barred}
        hinted={turn.hinting.shown?.held ?? []}
        sent={turn.seat.sent}
        oncarry={(held, over) => turn.carry(held, over)}
        ondrop={(held, place) => turn.put(held, place)}
        {onletter}
      />
    </div>
    <div class="buttons">
      <SortMenu seat={turn.seat} />
      {#each COMMANDS as command (command)}
        {const obstacle = $derived(turn.obstacle(command))}
        <Button
          variant={command === turn.expected ? 'primary' : 'plain'}
          aria-disabled={!!obstacle}
          aria-describedby={obstacle ? `${id}-${command}` : undefined}
          title={obstacle}
          onclick={() => turn.run(command)}
        >
          {t(`button_${command}`)}
        </Button>
        <span id="{id}-{command}" hidden>{obstacle}</span>
      {/each}
    </div>
  {/if}
</section>

<style>
  section {
    --scale: 1;
    --hand-height: calc(var(--scale) * clamp(9.25rem, 24dvh, 14rem));
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.125rem 1rem;
    padding: 0.125rem 0.5rem max(0.375rem, env(safe-area-inset-bottom));
    border-top: 2px solid var(--line);
    background: linear-gradient(var(--felt-900), var(--felt-950));
    box-shadow: 0 -4px 14px rgb(0 0 0 / 0.25);
  }
  .large {
    --scale: 1.22;
  }
  .awaited {
    border-color: var(--gold);
  }
  .buttons {
    position: relative;
    display: grid;
    grid-auto-flow: column;
    gap: 0.3rem;
    margin-top: 0.25rem;
    font-size: 0.875rem;
    white-space: nowrap;
  }
  /* A change of weight would change the widths. */
  .buttons > :global(.button.button) {
    padding-inline: 0.3em;
    font-weight: 700;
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
      --hand-height: calc(var(--scale) * clamp(8rem, 22dvh, 14rem));
      grid-template: 'status buttons' 'cards cards' / minmax(0, 1fr) auto;
      align-items: end;
    }
    .seated .status {
      grid-area: status;
    }
    .cards {
      grid-area: cards;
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
