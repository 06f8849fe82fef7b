<!-- @component The host's table of where each player starts from. -->
<script lang="ts">
  import type { Command, TableMessage } from '../generated/protocol';
  import { t } from '../i18n/room';
  import { shownName } from '../lib/names';
  import { range } from '../lib/range';
  import Select from '../ui/Select.svelte';

  const { table, send }: { table: TableMessage; send: (command: Command) => void } = $props();

  const numbers = $derived(range(1, table.rules.contracts?.length ?? 0));

  function set(seat: number, change: { contract?: number; score?: number }) {
    const { start_contract, start_score } = table.seats[seat]!;
    send({
      type: 'handicap',
      seat,
      contract: start_contract ?? undefined,
      score: start_score ?? undefined,
      ...change,
    });
  }

  function setContract(seat: number, contract: number) {
    const everyone = table.seats.flatMap((sitter, seat) => (sitter ? seat : []));
    for (const each of table.rules.progress === 'together' ? everyone : [seat]) set(each, { contract });
  }

  function setScore(seat: number, box: HTMLInputElement) {
    if (box.reportValidity()) set(seat, { score: box.valueAsNumber || 0 });
  }
</script>

<p class="soft">{t('startsText')}</p>
<table>
  <thead>
    <tr>
      <td></td>
      {#if numbers.length}<th scope="col">{t('startContract')}</th>{/if}
      <th scope="col">{t('startScore')}</th>
    </tr>
  </thead>
  <tbody>
    {#each table.seats as sitter, seat (seat)}
      {#if sitter}
        <tr>
          <th scope="row">{shownName(sitter)}</th>
          {#if numbers.length}
            <td>
              <Select
                label="{t('startContract')}: {shownName(sitter)}"
                hideLabel
                options={numbers.map((value) => ({ value, label: String(value) }))}
                value={sitter.start_contract ?? 1}
                onchange={(contract) => setContract(seat, contract)}
              />
            </td>
          {/if}
          <td>
            <input
              class="input"
              type="number"
              min="-100000"
              max="100000"
              aria-label="{t('startScore')}: {shownName(sitter)}"
              value={sitter.start_score ?? 0}
              onchange={(event) => setScore(seat, event.currentTarget)}
            />
          </td>
        </tr>
      {/if}
    {/each}
  </tbody>
</table>

<style>
  th {
    font-weight: 600;
    text-align: start;
    overflow-wrap: anywhere;
  }
  tbody td {
    width: 5.75rem;
  }
</style>
