<!-- @component The last turns: as many as there is room for, and all of them on a tap. -->
<script lang="ts">
  import History from '@lucide/svelte/icons/history';
  import { shortName } from '../cards/names';
  import { t } from '../i18n/play';
  import Dialog from '../ui/Dialog.svelte';
  import type { OwnSeat } from './seat.svelte';
  import { logLines, type LogLine } from './words/events';

  const { seat }: { seat: OwnSeat } = $props();

  const SHOWN = 4;
  let open = $state(false);
  const { nameOf, wording } = $derived(seat);
  const events = $derived(seat.connection.log);
  const naming = $derived({ seat: nameOf, card: shortName });
  const lines = $derived(logLines(events, { ...naming, brief: true }, wording));
</script>

{#snippet said(line: LogLine)}
  {#if line.seat !== null}<strong>{nameOf(line.seat)}</strong>{/if}
  {line.text}
{/snippet}

<button
  type="button"
  class={{ empty: !lines.length }}
  aria-haspopup="dialog"
  title={t('last_turns')}
  onclick={() => (open = true)}
>
  <span class="visually-hidden">{t('last_turns')}:</span>
  <History size="1.1em" aria-hidden="true" />
  <span class="lines">
    {#each lines.slice(-SHOWN) as line, index (index)}<span class="line">{@render said(line)}</span>{/each}
  </span>
</button>
{#if open}
  <Dialog title={t('last_turns')} onclose={() => (open = false)}>
    <ol class="plain-list stack">
      {#each logLines(events, naming, wording).reverse() as line, index (index)}<li>
          {@render said(line)}
        </li>{/each}
    </ol>
  </Dialog>
{/if}

<style>
  button {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.4em;
    width: 100%;
    min-height: 1.625rem;
    padding: 0;
    border: 0;
    border-radius: var(--radius-small);
    background: none;
    color: var(--text-soft);
    font-size: 0.8125rem;
    text-align: start;
    cursor: pointer;
  }
  .empty {
    visibility: hidden;
  }
  .lines {
    display: grid;
    gap: 0.3em;
    min-width: 0;
  }
  .line {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .line:not(:last-child) {
    display: none;
  }
  strong {
    color: var(--text);
  }
  li {
    color: var(--text-soft);
    overflow-wrap: anywhere;
  }
  @media (min-width: 40rem) and (min-height: 32rem) {
    button {
      font-size: 1rem;
    }
  }
  @media (min-width: 56rem) and (min-height: 32rem) {
    button > :global(svg) {
      display: none;
    }
    .line:not(:last-child) {
      display: block;
    }
  }
</style>
