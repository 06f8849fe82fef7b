<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '../i18n/home';
  import { t as room } from '../i18n/room';
  import { Task } from '../lib/task.svelte';
  import TableOptions, { type Options } from '../room/TableOptions.svelte';
  import type { Draft } from '../rules/editor/draft.svelte';
  import RulesEditor from '../rules/editor/RulesEditor.svelte';
  import { loadFacts, nearestSeatCount } from '../rules/facts.svelte';
  import { fullGameName } from '../rules/words';
  import ActionBar from '../ui/ActionBar.svelte';
  import Button from '../ui/Button.svelte';
  import Field from '../ui/Field.svelte';
  import Fold from '../ui/Fold.svelte';
  import HostKey from './HostKey.svelte';
  import { makeTable } from './make.svelte';

  const { draft, listed }: { draft: Draft; listed: boolean } = $props();

  let wanted = $state.raw<Options>({
    seats: Infinity,
    visibility: untrack(() => listed) ? 'public' : 'private',
    turn_seconds: null,
    hints: true,
  });
  let password = $state('');
  const making = new Task();

  const seats = $derived({ min: draft.facts.min_seats, max: draft.facts.max_seats });
  const options = $derived({ ...wanted, seats: nearestSeatCount(draft.facts, wanted.seats) });

  async function make() {
    // The draft's facts lag a moment behind its rules.
    const { rules } = draft;
    const seats = nearestSeatCount(await loadFacts(rules), wanted.seats);
    const turn_seconds = options.turn_seconds ?? undefined;
    await makeTable({ ...options, seats, turn_seconds, rules, password: password || undefined });
  }
</script>

<RulesEditor {draft} />
<Fold title={room('tableSettings')} note={options.visibility === 'public' ? room('public') : undefined}>
  <TableOptions {options} {seats} onchange={(change) => (wanted = { ...wanted, ...change })} />
  <Field
    label={room('newPassword')}
    hint={room('newPasswordHint')}
    autocomplete="off"
    autocapitalize="none"
    bind:value={password}
  />
</Fold>
<HostKey />
<ActionBar note={draft.keptAs ?? fullGameName(draft.rules)} problem={draft.problem ?? making.error}>
  <Button variant="primary" size="large" onclick={() => making.run(make)}>{t('makeTable')}</Button>
</ActionBar>
