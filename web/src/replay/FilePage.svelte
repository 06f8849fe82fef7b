<script lang="ts">
  import FileUp from '@lucide/svelte/icons/file-up';
  import type { HandReplay } from '../generated/protocol';
  import HistoryTabs from '../history/HistoryTabs.svelte';
  import { t as history } from '../i18n/history';
  import { t } from '../i18n/replay';
  import { request } from '../lib/api';
  import { Task } from '../lib/task.svelte';
  import Page from '../shell/Page.svelte';
  import Button from '../ui/Button.svelte';
  import Loading from '../ui/Loading.svelte';
  import Problem from '../ui/Problem.svelte';
  import Viewer from './Viewer.svelte';

  let opened = $state.raw<{ record: Blob; first: HandReplay }>();
  let picker = $state<HTMLInputElement>();
  const opening = new Task();

  const loadHand = (record: Blob, hand: number) => request<HandReplay>('POST', `replays/${hand}`, record);

  function open(file: File | undefined) {
    if (!file) return;
    void opening.run(async () => {
      opened = { record: file, first: await loadHand(file, 1) };
    });
  }

  function pick({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    open(input.files?.[0]);
    // The same file, mended, can then be picked again.
    input.value = '';
  }

  function drop(event: DragEvent) {
    event.preventDefault();
    open(event.dataTransfer?.files[0]);
  }
</script>

<svelte:document ondragover={(event) => event.preventDefault()} ondrop={drop} />

{#if opened}
  {const { record, first } = $derived(opened)}
  <Viewer
    {first}
    loadHand={(hand) => loadHand(record, hand)}
    backLabel={t('otherFile')}
    onback={() => (opened = undefined)}
  />
{:else}
  <Page title={history('openRecord')}>
    <HistoryTabs />
    <p>{t('openText')}</p>
    <div class="panel target">
      <input bind:this={picker} type="file" accept=".json,application/json" hidden onchange={pick} />
      <Button variant="primary" icon={FileUp} onclick={() => picker?.click()}>{t('chooseFile')}</Button>
      <p class="soft">{t('dropFile')}</p>
    </div>
    <Problem text={opening.error} />
    {#if opening.busy}<Loading />{/if}
  </Page>
{/if}

<style>
  .target {
    display: grid;
    justify-items: center;
    gap: 0.5rem;
    padding-block: 2.5rem;
    border: 2px dashed var(--line-strong);
  }
</style>
