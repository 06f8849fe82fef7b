<!-- @component What holds the table up, or concerns this viewer's seat, each with its remedy. -->
<script lang="ts">
  import type { Command } from '../generated/protocol';
  import { t } from '../i18n/table';
  import Button from '../ui/Button.svelte';
  import type { OwnSeat } from './seat.svelte';

  const { seat }: { seat: OwnSeat } = $props();

  interface Banner {
    text: string;
    choices: [label: string, command: Command][];
  }

  /** Someone who is only reloading is back before this. */
  const PATIENCE_MS = 2000;

  const { table, view, index, nameOf } = $derived(seat);
  const hasSay = $derived(index !== null || table.you_host);
  const absent = $derived(
    view.waiting.find(
      (at) => !view.result && table.seats[at]?.connected === false && !table.seats[at].stand_in,
    ),
  );
  let missed: number | undefined = $state();

  $effect(() => {
    const who = absent;
    missed = undefined;
    const timer = setTimeout(() => (missed = who), PATIENCE_MS);
    return () => clearTimeout(timer);
  });

  const banners = $derived.by(() => {
    const all: Banner[] = [];
    const add = (text: string, ...choices: Banner['choices']) => all.push({ text, choices });
    if (view.phase === 'game_over') return all;

    if (table.paused_by !== null) {
      const text = t('paused_by', { name: table.paused_by });
      if (hasSay) add(text, [t('resume'), { type: 'pause', paused: false }]);
      else add(text);
    }
    if (table.former_seat !== null)
      add(t('seat_was_given', { name: nameOf(table.former_seat) }), [t('take_back'), { type: 'take_back' }]);
    if (index !== null && table.seats[index]?.stand_in)
      add(t('bot_plays_for_you'), [t('take_back'), { type: 'take_back' }]);
    if (hasSay && missed !== undefined)
      add(t('is_away', { name: nameOf(missed) }), [t('let_bot_play'), { type: 'stand_in', seat: missed }]);

    for (const { seat: at, name, yours } of table.seat_requests) {
      const answer = (agree: boolean): Command => ({ type: 'answer_seat', seat: at, agree });
      if (yours) add(t('you_asked_for', { owner: nameOf(at) }));
      else if (index !== null)
        add(
          t('asks_for_seat', { name, owner: nameOf(at) }),
          [t('agree'), answer(true)],
          [t('refuse'), answer(false)],
        );
    }
    const claimable = table.seats.findIndex((one) => one?.claimable);
    if (
      index === null &&
      table.former_seat === null &&
      claimable >= 0 &&
      !table.seat_requests.some(({ yours }) => yours)
    ) {
      add(t('are_you', { name: nameOf(claimable) }), [
        t('ask_for_seat'),
        { type: 'ask_seat', seat: claimable },
      ]);
    }
    return all;
  });
</script>

<div class="banners" aria-live="polite">
  {#each banners as { text, choices }, nth (nth)}
    <div class="banner">
      <p>{text}</p>
      {#each choices as [label, command], choice (choice)}
        <Button size="small" variant={choice ? 'plain' : 'primary'} onclick={() => seat.tell(command)}>
          {label}
        </Button>
      {/each}
    </div>
  {/each}
</div>

<style>
  .banners {
    flex: none;
    max-height: 25dvh;
    overflow-y: auto;
  }
  .banner {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0.25rem 0.625rem;
    padding: 0.3rem 0.5rem;
    border-bottom: 1px solid var(--gold);
    background: #3b3413;
    font-size: 0.9375rem;
    line-height: 1.2;
  }
  p {
    flex: 1 1 9rem;
    max-width: fit-content;
    overflow-wrap: anywhere;
  }
</style>
