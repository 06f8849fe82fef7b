<!-- @component Where everyone stands, and the score sheet by hand. -->
<script lang="ts">
  import { contractName } from '../../cards/names';
  import ScoreTable from '../../history/ScoreTable.svelte';
  import { t as play } from '../../i18n/play';
  import { t } from '../../i18n/table';
  import Avatar from '../../ui/Avatar.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { slotsOf } from '../rules';
  import type { OwnSeat } from '../seat.svelte';

  const { seat, onclose }: { seat: OwnSeat; onclose: () => void } = $props();

  const { view, rules, table, connection, nameOf } = $derived(seat);
</script>

<Dialog title={t('scores')} {onclose} wide={view.seats.length > 4}>
  <div class="stack">
    <ul class="plain-list">
      {#each view.seats as { contract, score }, at (at)}
        {const slots = $derived(slotsOf(rules, contract))}
        {const sitter = $derived(table.seats[at])}
        <li>
          <Avatar name={nameOf(at)} bot={sitter?.bot} size="2rem" />
          <div>
            <strong><bdi>{nameOf(at)}</bdi></strong>
            {#if contract && slots.length}
              <p class="soft">
                {play('contract_of', { number: contract, total: rules.contracts?.length ?? 0 })}: {contractName(
                  slots,
                  true,
                )}
              </p>
            {/if}
            {#if sitter?.games}<p class="soft">
                {t('tally', { wins: sitter.wins, count: sitter.games })}
              </p>{/if}
          </div>
          <strong>{play('points', { count: score })}</strong>
        </li>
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

<style>
  li {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: center;
    gap: 0.625rem;
    padding-block: 0.375rem;
    border-bottom: 1px solid var(--line);
    overflow-wrap: anywhere;
  }
  li p {
    font-size: 0.875rem;
    line-height: 1.2;
  }
</style>
