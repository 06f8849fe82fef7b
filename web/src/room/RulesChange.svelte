<script lang="ts">
  import type { TableConnection } from '../connection/table.svelte';
  import type { TableMessage } from '../generated/protocol';
  import { t as common } from '../i18n/common';
  import { t } from '../i18n/room';
  import { Task } from '../lib/task.svelte';
  import { Draft } from '../rules/editor/draft.svelte';
  import RulesEditor from '../rules/editor/RulesEditor.svelte';
  import { loadPresets } from '../rules/presets.svelte';
  import { seatRange } from '../rules/rules';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Fetched from '../ui/Fetched.svelte';
  import Problem from '../ui/Problem.svelte';
  import { order } from './commands';

  const {
    connection,
    table,
    onclose,
  }: { connection: TableConnection; table: TableMessage; onclose: () => void } = $props();

  let draft = $state.raw<Draft>();
  const saving = new Task();
  const problem = $derived(draft?.problem ?? saving.error);

  async function load() {
    await loadPresets();
    return (draft = new Draft(table.rules));
  }

  async function save() {
    if (!draft) return;
    const { min, max } = seatRange(draft.rules);
    const hadAll = table.seats.length === seatRange(table.rules).max;
    const seats = hadAll ? max : Math.max(min, Math.min(table.seats.length, max));
    await order(connection, { type: 'configure', rules: draft.rules, seats });
    onclose();
  }
</script>

<Dialog title={t('changeRulesTitle')} {onclose} wide>
  <div class="stack">
    <Fetched {load}>{#snippet children(draft)}<RulesEditor {draft} />{/snippet}</Fetched>
  </div>
  {#snippet actions()}
    {#if problem}<div class="problem"><Problem text={problem} /></div>{/if}
    <Button onclick={onclose}>{common('cancel')}</Button>
    <Button variant="primary" onclick={() => saving.run(save)}>{common('save')}</Button>
  {/snippet}
</Dialog>

<style>
  .problem {
    flex-basis: 100%;
  }
</style>
