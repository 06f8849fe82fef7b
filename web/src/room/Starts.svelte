<!-- @component The host's table of where each player starts from. -->
<script lang="ts">
  import type { Command, Handicap, RuleFacts, TableMessage } from '../generated/protocol';
  import { t } from '../i18n/room';
  import { shownName } from '../lib/names';
  import { familyRules } from '../rules/families.svelte';
  import { limitOf } from '../rules/rules';

  interface Props {
    table: TableMessage;
    facts: RuleFacts;
    send: (command: Command) => void;
  }

  const { table, facts, send }: Props = $props();

  const headStart = $derived(familyRules(table.rules.game)?.headStart);
  const heading = $derived(headStart?.heading(table.rules));

  /** The command replaces a seat's whole start, so what does not change is sent again. */
  function set(change: Handicap) {
    const { start_contract, start_score } = table.seats[change.seat]!;
    send({
      type: 'handicap',
      contract: start_contract ?? undefined,
      score: start_score ?? undefined,
      ...change,
    });
  }

  function setScore(seat: number, box: HTMLInputElement) {
    if (Number.isInteger(box.valueAsNumber || 0)) set({ seat, score: box.valueAsNumber || 0 });
    // The box shows what the table has, until the server agrees to the change.
    box.valueAsNumber = table.seats[seat]?.start_score ?? 0;
  }
</script>

<p class="soft">{t('startsText')}</p>
<table>
  <thead>
    <tr>
      <td></td>
      {#if heading}<th scope="col">{heading}</th>{/if}
      <th scope="col">{t('startScore')}</th>
    </tr>
  </thead>
  <tbody>
    {#each table.seats as sitter, seat (seat)}
      {#if sitter}
        <tr>
          <th scope="row">{shownName(sitter)}</th>
          {#if headStart && heading}
            <td>
              <headStart.Control {table} {seat} label="{heading}: {shownName(sitter)}" onchange={set} />
            </td>
          {/if}
          <td>
            <input
              class="input"
              type="number"
              {...limitOf(facts, 'start.scores')}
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
