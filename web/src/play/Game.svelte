<!-- @component One game, from its first deal to its result. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { TableConnection } from '../connection/table.svelte';
  import { t } from '../i18n/table';
  import AfterHand from './AfterHand.svelte';
  import Announcer from './Announcer.svelte';
  import Banners from './Banners.svelte';
  import Board from './Board.svelte';
  import type { Sitter } from './board/sitter';
  import BuyPanel from './BuyPanel.svelte';
  import ChatPanel from './ChatPanel.svelte';
  import ChooseDialog from './dialogs/ChooseDialog.svelte';
  import DiscardDialog from './dialogs/DiscardDialog.svelte';
  import ResultDialog from './dialogs/ResultDialog.svelte';
  import Dock from './Dock.svelte';
  import Log from './Log.svelte';
  import { Results } from './results.svelte';
  import { OwnSeat } from './seat.svelte';
  import TopBar from './TopBar.svelte';
  import Tray from './Tray.svelte';
  import { Turn } from './turn.svelte';

  const { connection }: { connection: TableConnection } = $props();

  const seat = new OwnSeat(untrack(() => connection));
  const turn = new Turn(seat);
  const results = new Results(seat);
  let chatting = $state(false);

  const { view, rules, table, index } = $derived(seat);
  const question = $derived(turn.questions.open);
  const sitters = $derived(
    table.seats.map((one, at): Sitter => {
      const away = !!one && !one.connected;
      const note = one?.stand_in
        ? 'note_stand_in'
        : away
          ? 'note_away'
          : one?.bot
            ? 'note_bot'
            : at === index
              ? 'note_you'
              : null;
      return {
        name: one?.name ?? '',
        bot: one?.bot || one?.stand_in,
        away,
        note: note ? t(note) : undefined,
      };
    }),
  );
</script>

{#snippet log()}
  <Log events={connection.log} nameOf={seat.nameOf} />
{/snippet}

{#snippet tray()}
  {#if view.result}
    <AfterHand {seat} onresult={() => results.open()} />
  {:else if seat.awaited && view.phase === 'buy'}
    <BuyPanel {turn} />
  {:else}
    <Tray {turn} />
  {/if}
{/snippet}

<div class="screen">
  <div class="table">
    <TopBar {seat} bind:chatting />
    <main>
      <Banners {seat} />
      <div class={['felt', { stale: !seat.online }]}>
        <Board
          {view}
          {rules}
          {sitters}
          hands={view.result?.left.map((cards, at) => (at === index ? null : cards))}
          viewpoint={index}
          events={seat.game.events}
          origins={seat.origins}
          controls={view.hand ? turn : undefined}
          {log}
          tray={view.hand || view.result ? tray : undefined}
        />
      </div>
      <Dock {turn} />
      <Announcer {seat} />
    </main>
  </div>
  {#if chatting}<ChatPanel {connection} onclose={() => (chatting = false)} />{/if}
</div>

{#if question && 'ways' in question}
  <ChooseDialog ways={question.ways} onanswer={(way) => turn.questions.answer(way)} />
{:else if question}
  <DiscardDialog {...question} onanswer={(yes) => turn.questions.answer(yes ? 0 : null)} />
{/if}
{#if results.shown}
  <ResultDialog {seat} view={results.shown} onclose={() => results.dismiss()} />
{/if}

<style>
  .screen {
    position: fixed;
    inset: 0;
    display: flex;
    padding: env(safe-area-inset-top) env(safe-area-inset-right) 0 env(safe-area-inset-left);
    overflow: hidden;
    overflow: clip;
    background: url('./nap.png'), var(--felt);
  }
  .table,
  main {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
    min-height: 0;
  }
  .felt {
    flex: 1;
    min-height: 0;
  }
  .stale :global(.spot) {
    opacity: 0.55;
  }
  /* A large screen may be across the room. Pulling a card down must not reload the page. */
  :global(html:has(.screen .felt)) {
    font-size: max(100%, min(1.1vw, 1.9vh));
    overscroll-behavior: none;
  }
  /* Under heavy zoom, no layout fits, and scrolling beats losing the buttons. */
  @media (max-height: 17rem), (max-height: 30rem) and (orientation: portrait) {
    .screen {
      overflow-y: auto;
    }
    .table {
      min-height: 30rem;
    }
  }
</style>
