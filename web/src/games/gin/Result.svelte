<!-- @component How a hand ended: both hands laid out, the lay-offs and the sum. At the end, the bonuses come first. -->
<script lang="ts">
  import type { ScoreLine, View } from '../../generated/protocol';
  import { formatNumber } from '../../i18n';
  import { t as table } from '../../i18n/table';
  import ResultDialog from '../../play/dialogs/ResultDialog.svelte';
  import type { OwnSeat } from '../../play/seat.svelte';
  import FinalScore from './FinalScore.svelte';
  import LaidOut from './LaidOut.svelte';
  import { t } from './messages';
  import { showdownOf } from './showdown';

  /** `view` is of the finished hand, which may no longer be the one on the table. */
  const { seat, view, onclose }: { seat: OwnSeat; view: View; onclose: () => void } = $props();

  const TITLES = {
    knock: 'knocked',
    gin: 'went_gin',
    big_gin: 'went_big_gin',
    undercut: 'undercut',
  } as const;

  const { nameOf, index } = $derived(seat);
  const { result } = $derived(view);
  const ending = $derived(result?.ending ?? 'void');
  const winner = $derived(result?.winner ?? 0);
  const knocker = $derived(result?.out ?? null);
  const order = $derived(knocker === 1 ? [1, 0] : [0, 1]);
  const title = $derived.by(() => {
    if (ending === 'void') return t('void');
    return winner === index
      ? t(`you_${TITLES[ending]}`)
      : t(`they_${TITLES[ending]}`, { name: nameOf(winner) });
  });

  function labelOf({ code, seat: scorer }: ScoreLine): string {
    if (code === 'own_deadwood') return t('line.deadwood', { name: nameOf(scorer) });
    if (code === 'opponent_deadwood') return t('line.deadwood', { name: nameOf(1 - scorer) });
    return t.maybe(`line.${code}`) ?? code;
  }

  const signed = (points: number) => (points < 0 ? '−' : '+') + formatNumber(Math.abs(points));
</script>

<ResultDialog {seat} {view} {title} {onclose}>
  <div class="parts">
    {#if view.final_score}
      <FinalScore final={view.final_score} seats={view.seats} {nameOf} />
      {#if result}<h3>{table('hand_number', { number: view.hand_number })} · {title}</h3>{/if}
    {/if}
    {#if result}
      {#if ending === 'void'}
        <p class="soft">{t('why_void')}</p>
      {:else if ending === 'undercut'}
        <p class="soft">{t('why_undercut', { knocker: nameOf(1 - winner), name: nameOf(winner) })}</p>
      {/if}
      <ul class="plain-list parts">
        {#each order as at (at)}
          <li data-tight>
            <p class="who">
              <strong>{nameOf(at)}</strong>
              {#if at === knocker}<span class="soft">
                  {t(result.deadwood?.[at] ? 'knocker' : 'move.gin')}
                </span>{/if}
              <span class="soft total">{table('total', { total: view.seats[at]!.score })}</span>
            </p>
            <LaidOut
              {...showdownOf(view, at)}
              marked={result.laid_off}
              laidOff={at === knocker ? [] : result.laid_off}
            />
          </li>
        {/each}
      </ul>
      {#if ending !== 'void'}
        <table>
          <tbody>
            {#each result.lines as line (line.code)}
              <tr><th scope="row">{labelOf(line)}</th><td>{signed(line.points)}</td></tr>
            {/each}
          </tbody>
          <tfoot>
            <tr>
              <th scope="row">{t('scores', { name: nameOf(winner) })}</th>
              <td>{formatNumber(result.points[winner] ?? 0)}</td>
            </tr>
          </tfoot>
        </table>
      {/if}
    {/if}
  </div>
</ResultDialog>

<style>
  .parts {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.375rem;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }
  h3 {
    margin-top: 0.5rem;
    font-size: 1rem;
  }
  li {
    --meld-card: clamp(46px, 12vw, 3.75rem);
    --laid-out-align: flex-start;
    padding: 0.375rem 0.5rem 0.5rem;
    border-radius: var(--radius);
    background: var(--panel);
  }
  .who {
    display: flex;
    flex-wrap: wrap;
    column-gap: 0.4em;
    margin-bottom: 0.3rem;
  }
  .total {
    margin-left: auto;
  }
  /* The final score's table looks the same. */
  .parts :global {
    table {
      border-collapse: collapse;
      font-variant-numeric: tabular-nums;
    }
    th,
    td {
      padding: 0.15rem 0.5rem;
      text-align: end;
    }
    th[scope='row'] {
      font-weight: inherit;
      text-align: start;
    }
    td {
      white-space: nowrap;
    }
    tfoot {
      border-top: 1px solid var(--line-strong);
      color: var(--gold);
      font-size: 1.125rem;
      font-weight: 750;
    }
  }
</style>
