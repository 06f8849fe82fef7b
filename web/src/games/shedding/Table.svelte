<script lang="ts">
  import { untrack } from 'svelte';
  import type { TableConnection } from '../../connection/table.svelte';
  import { OwnSeat } from '../../play/seat.svelte';
  import TableFrame from '../../play/TableFrame.svelte';
  import Board from './Board.svelte';
  import BuyButtons from './BuyButtons.svelte';
  import { slotsOf, withContractsPlayed } from './contracts';
  import Result from './Result.svelte';
  import Tray from './Tray.svelte';
  import { SheddingTurn } from './turn.svelte';
  import { wording } from './wording';

  const { connection }: { connection: TableConnection } = $props();

  function firstSort({ rules, own }: OwnSeat) {
    const slots = slotsOf(rules, own?.contract);
    return slots.length > 0 && slots.every(({ kind }) => kind === 'set') ? 'rank' : 'suit';
  }

  const seat = untrack(() => new OwnSeat(connection, { wording, aceHigh: true, firstSort }));
  const turn = new SheddingTurn(seat);
</script>

{#snippet buyButtons()}<BuyButtons {turn} />{/snippet}

<TableFrame {seat} {turn} extras={turn.buying ? buyButtons : undefined}>
  {#snippet felt({ board, controls, log, afterHand })}
    {#snippet tray()}
      {#if seat.finished}{@render afterHand()}{:else if controls}<Tray {turn} {controls} />{/if}
    {/snippet}
    <Board
      {...board}
      view={withContractsPlayed(board.view, connection.sheet)}
      {controls}
      {log}
      tray={controls || seat.finished ? tray : undefined}
    />
  {/snippet}
  {#snippet result(view, onclose)}<Result {seat} {view} {onclose} />{/snippet}
</TableFrame>
