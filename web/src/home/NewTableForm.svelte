<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '../i18n/home';
  import { t as room } from '../i18n/room';
  import { Task } from '../lib/task.svelte';
  import TableOptions, { type Options } from '../room/TableOptions.svelte';
  import type { Draft } from '../rules/editor/draft.svelte';
  import RulesEditor from '../rules/editor/RulesEditor.svelte';
  import { seatRange } from '../rules/rules';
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

  const seats = $derived(seatRange(draft.rules));
  const options = $derived({ ...wanted, seats: Math.max(seats.min, Math.min(wanted.seats, seats.max)) });

  function make() {
    const turn_seconds = options.turn_seconds ?? undefined;
    return makeTable({ ...options, turn_seconds, rules: draft.rules, password: password || undefined });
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
