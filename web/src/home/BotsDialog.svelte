<script lang="ts">
  import type { Level } from '../generated/protocol';
  import { t as common } from '../i18n/common';
  import { t } from '../i18n/home';
  import { chosenName, ensurePlayer } from '../lib/session.svelte';
  import { isRecord, load, save } from '../lib/storage';
  import { Task } from '../lib/task.svelte';
  import { levelOptions, LEVELS } from '../room/levels';
  import { nearestSeatCount } from '../rules/facts.svelte';
  import { loadPresets, type Preset } from '../rules/presets.svelte';
  import NameField from '../shell/NameField.svelte';
  import Choice from '../ui/Choice.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Fetched from '../ui/Fetched.svelte';
  import Problem from '../ui/Problem.svelte';
  import GameButtons from './GameButtons.svelte';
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

  async function deal({ rules, facts }: Preset) {
    save(KEY, { level, count });
    if (name.trim()) await ensurePlayer(name);
    const bots = nearestSeatCount(facts, count + 1) - 1;
    await makeTable({ rules }, Array<Level>(bots).fill(level));
  }
</script>

<Dialog title={t('playBots')} {onclose}>
  <div class="stack">
    {#if asksName}<NameField label={t('nameOptional')} bind:value={name} />{/if}
    <HostKey />
    <div class="row fill choices">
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
    </div>
    <Problem text={dealing.error} />
    <Fetched load={loadPresets}>
      {#snippet children(presets)}
        <GameButtons {presets} onchoose={(preset) => dealing.run(() => deal(preset))} />
      {/snippet}
    </Fetched>
  </div>
</Dialog>

<style>
  .stack {
    gap: 0.625rem;
  }
  .choices {
    align-items: end;
  }
</style>
