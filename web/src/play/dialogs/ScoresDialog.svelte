<!-- @component Where everyone stands, and the score sheet by hand. -->
<script lang="ts">
  import { contractName } from '../../cards/names';
  import type { SeatInfo } from '../../generated/protocol';
  import ScoreTable from '../../history/ScoreTable.svelte';
  import { t as play } from '../../i18n/play';
  import { t } from '../../i18n/table';
  import Dialog from '../../ui/Dialog.svelte';
  import { slotsOf } from '../rules';
  import type { OwnSeat } from '../seat.svelte';
  import PersonRow from './PersonRow.svelte';

  const { seat, onclose }: { seat: OwnSeat; onclose: () => void } = $props();

  const { view, rules, table, connection, nameOf } = $derived(seat);

  function notes({ games, wins }: SeatInfo, number: number | null): string[] {
    const melds = contractName(slotsOf(rules, number), true);
    const total = rules.contracts?.length ?? 0;
    const contract = number && melds ? [`${play('contract_of', { number, total })}: ${melds}`] : [];
    return games ? [...contract, t('tally', { wins, count: games })] : contract;
  }
</script>

<Dialog title={t('scores')} {onclose} wide={view.seats.length > 4}>
  <div class="stack">
    <ul class="plain-list">
      {#each view.seats as { contract, score }, at (at)}
        {const person = $derived(table.seats[at])}
        {#if person}<PersonRow {person} notes={notes(person, contract)}>
            <strong>{play('points', { count: score })}</strong>
          </PersonRow>{/if}
      {/each}
    </ul>
    {#if connection.sheet.length}
      <ScoreTable
        game={seat.game.id}
        names={view.seats.map((_, at) => nameOf(at))}
        sheet={connection.sheet}
      />
    {:else}
      <p class="soft">{t('no_hands_yet')}</p>
    {/if}
  </div>
</Dialog>
