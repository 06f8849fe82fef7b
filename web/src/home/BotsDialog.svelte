<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import type { GameKind, Level } from '../generated/protocol';
  import { t as common } from '../i18n/common';
  import { t } from '../i18n/home';
  import { t as book } from '../i18n/rulebook';
  import { chosenName, ensurePlayer } from '../lib/session.svelte';
  import { isRecord, load, save } from '../lib/storage';
  import { Task } from '../lib/task.svelte';
  import { levelOptions, LEVELS } from '../room/levels';
  import NameField from '../shell/NameField.svelte';
  import Choice from '../ui/Choice.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Problem from '../ui/Problem.svelte';
  import HostKey from './HostKey.svelte';
  import { makeTable } from './make.svelte';

  const { onclose }: { onclose: () => void } = $props();

  const KEY = 'bots.v1';
  const COUNTS = [1, 2, 3];
  const stored = load(KEY);
  const last = isRecord(stored) ? stored : {};
  const asksName = chosenName() === '';

  let level = $state(LEVELS.find((level) => level === last.level) ?? 'casual');
  let count = $state(COUNTS.find((count) => count === last.count) ?? 2);
  let name = $state('');
  const dealing = new Task();

  async function deal(game: GameKind) {
    save(KEY, { level, count });
    if (name.trim()) await ensurePlayer(name);
    await makeTable({ rules: { game } }, Array<Level>(count).fill(level));
  }
</script>

<Dialog title={t('playBots')} {onclose}>
  <div class="stack">
    {#if asksName}<NameField label={t('nameOptional')} bind:value={name} />{/if}
    <HostKey />
    <Choice
      label={common('level')}
      options={levelOptions()}
      value={level}
      onchange={(value) => (level = value)}
    />
    <Choice
      label={t('opponents')}
      options={COUNTS.map((value) => ({ value, label: String(value) }))}
      value={count}
      onchange={(value) => (count = value)}
    />
    <Problem text={dealing.error} />
    {#each ['twelve_step', 'classic'] as const as game (game)}
      <button type="button" onclick={() => dealing.run(() => deal(game))}>
        <span><b>{book(`preset.${game}`)}</b><small>{book(`about.${game}`)}</small></span>
        <Play size="1.375rem" fill="currentColor" aria-hidden="true" />
      </button>
    {/each}
  </div>
</Dialog>

<style>
  .stack {
    gap: 0.75rem;
  }
  button {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.75rem;
    padding: 0.625rem 1rem;
    border: 1px solid transparent;
    border-radius: var(--radius);
    background: var(--gold);
    color: var(--on-gold);
    box-shadow: var(--shadow);
    text-align: start;
    cursor: pointer;
  }
  button:first-of-type {
    margin-top: 0.25rem;
  }
  button:hover {
    background: var(--gold-bright);
  }
  b {
    font-size: 1.1875rem;
  }
  small {
    display: block;
    font-size: 0.875rem;
    line-height: 1.25;
  }
</style>
