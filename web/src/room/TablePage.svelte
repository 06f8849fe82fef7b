<!-- @component Everything at /t/CODE: the door first, then the table itself. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import type { TableInfo } from '../generated/protocol';
  import JoinByCode from '../home/JoinByCode.svelte';
  import { t } from '../i18n/room';
  import { isRefusal } from '../lib/api';
  import { readCode } from '../lib/code';
  import { explain } from '../lib/explain';
  import { refreshMe } from '../lib/session.svelte';
  import { isRecord } from '../lib/storage';
  import DeadEnd from '../shell/DeadEnd.svelte';
  import PageFailed from '../shell/PageFailed.svelte';
  import Loading from '../ui/Loading.svelte';
  import { tableInfo, takeArrival } from './arrival';
  import Door from './Door.svelte';
  import Inside from './Inside.svelte';

  const { typedCode }: { typedCode: string } = $props();

  const code = untrack(() => readCode(typedCode) ?? typedCode);
  let arrival = $state.raw(takeArrival(code));
  let info = $state.raw<TableInfo>();
  let failure = $state.raw<unknown>();

  async function knock() {
    try {
      info = await tableInfo(code);
    } catch (refusal) {
      if (isRefusal(refusal, 'unauthorized') && !(await refreshMe())) location.reload();
      else failure = refusal;
    }
  }

  function enter(sit: boolean) {
    // A spectator's reload then comes straight back in.
    history.replaceState({ entered: true }, '');
    arrival = { sit };
  }

  function turnedAway() {
    history.replaceState(null, '');
    arrival = info = undefined;
    void knock();
  }

  onMount(async () => {
    if (arrival) return;
    await knock();
    const watching = isRecord(history.state) && history.state.entered === true;
    if (info && (info.seated || info.yours || (watching && !info.locked && !info.needs_password)))
      enter(false);
  });
</script>

{#if arrival}
  <Inside {code} {arrival} onturnedaway={turnedAway} />
{:else if isRefusal(failure, 'unknown_table', 'not_found')}
  <DeadEnd title={t('unknown')} text={t('unknownText')}><div class="panel"><JoinByCode /></div></DeadEnd>
{:else if failure}
  <PageFailed text={explain(failure)} />
{:else if info}
  <Door {info} onenter={enter} />
{:else}
  <main><Loading text={t('connecting')} /></main>
{/if}
