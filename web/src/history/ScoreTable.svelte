<!-- @component Each hand's points, from the start to the totals, with the ways to look at a hand again. -->
<script lang="ts">
  import GraduationCap from '@lucide/svelte/icons/graduation-cap';
  import Play from '@lucide/svelte/icons/play';
  import DealSummary from '../fairness/DealSummary.svelte';
  import type { HandScore, RuleOptions } from '../generated/protocol';
  import { formatNumber } from '../i18n';
  import { t } from '../i18n/history';
  import { replayUrl } from '../replay/link';
  import { openReview } from '../review/open.svelte';
  import Button from '../ui/Button.svelte';
  import { startingPoints } from './race';

  interface Props {
    names: string[];
    sheet: HandScore[];
    rules?: RuleOptions;
    /** The id of a stored game. Without one, `onreplay` opens a hand. */
    game?: string;
    onreplay?: (hand: number) => void;
    /** The viewer played in this game, and so has a review of each hand. */
    reviewable?: boolean;
  }

  const { names, sheet, game, onreplay, reviewable = false }: Props = $props();

  const start = $derived(startingPoints(sheet));
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
<div class="panel" role="region" aria-label={t('scoreSheet')} tabindex="0">
  <table>
    <thead>
      <tr>
        <th scope="col">{t('hand')}</th>
        {#each names as name, seat (seat)}<th scope="col"><bdi title={name}>{name}</bdi></th>{/each}
        {#if reviewable}<th scope="col" class="review">{t('review')}</th>{/if}
      </tr>
    </thead>
    <tbody>
      {#if start.some((points) => points !== 0)}
        <tr>
          <th scope="row">{t('start')}</th>
          {#each start as points, seat (seat)}<td>{formatNumber(points)}</td>{/each}
          {#if reviewable}<td></td>{/if}
        </tr>
      {/if}
      {#each sheet as { out, points, contracts, down }, index (index)}
        {const hand = $derived(index + 1)}
        <tr>
          <th scope="row">
            <Button
              size="small"
              variant="quiet"
              icon={Play}
              href={game && replayUrl(game, { hand })}
              onclick={() => onreplay?.(hand)}
              aria-label={t('replayHand', { number: hand })}
            >
              {hand}
            </Button>
          </th>
          {#each points as cost, seat (seat)}
            {const number = $derived(contracts[seat])}
            <td>
              {#if out === seat}<span class="out" role="img" aria-label={t('wentOut')}>
                  ★
                </span>{:else}{formatNumber(cost)}{/if}
              {#if number}
                <span
                  class={['contract', { laid: down[seat] }]}
                  role="img"
                  aria-label={t(down[seat] ? 'contractLaid' : 'contractMissed', { number })}
                >
                  {number}
                </span>
              {/if}
            </td>
          {/each}
          {#if reviewable && game}
            <td class="review">
              <Button
                size="small"
                variant="quiet"
                icon={GraduationCap}
                aria-label={t('reviewHand', { number: hand })}
                onclick={() => openReview(game, hand)}
              />
            </td>
          {/if}
        </tr>
      {/each}
    </tbody>
    <tfoot>
      <tr>
        <th scope="row">{t('total')}</th>
        {#each sheet.at(-1)?.totals ?? [] as total, seat (seat)}<td>{formatNumber(total)}</td>{/each}
        {#if reviewable}<td></td>{/if}
      </tr>
    </tfoot>
  </table>
</div>
<p class="soft">{t(sheet[0]?.contracts[0] ? 'sheetKey' : 'sheetKeyClassic')}</p>
{#if game}<DealSummary {game} hands={sheet.length} />{/if}

<style>
  .panel {
    padding: 0;
    overflow-x: auto;
  }
  table {
    width: 100%;
    border-spacing: 0;
    font-variant-numeric: tabular-nums;
  }
  th,
  td {
    padding: 0.5rem clamp(0.375rem, 1.5vw, 1rem) 0.5rem 0.125rem;
    text-align: right;
    white-space: nowrap;
  }
  th:first-child {
    position: sticky;
    left: 0;
    width: 1%;
    padding: 0.125rem;
    background: var(--felt-900);
    text-align: center;
  }
  tfoot th:first-child {
    padding-inline: 0.375rem;
  }
  tfoot th,
  thead {
    font-size: 0.875rem;
  }
  th :global(.button.small) {
    gap: 0.2rem;
    padding-inline: 0.375rem;
  }
  .review {
    width: 1%;
    padding: 0.125rem 0.375rem;
    text-align: center;
  }
  bdi {
    display: block;
    max-width: clamp(3.75rem, 14vw, 9rem);
    margin-left: auto;
    overflow: hidden;
    text-overflow: ellipsis;
  }
  :is(tbody, tfoot) :is(th, td) {
    border-top: 1px solid var(--line);
  }
  tfoot {
    color: var(--gold);
    font-weight: 750;
  }
  .out {
    color: var(--gold);
  }
  .contract {
    display: inline-block;
    width: 1.5rem;
    border: 1px dashed var(--line-strong);
    border-radius: 0.4rem;
    color: var(--text-soft);
    font-size: 0.8125rem;
    text-align: center;
  }
  .laid {
    border: 1px solid var(--good);
    background: var(--good);
    color: var(--felt-950);
    font-weight: 700;
  }
  p {
    font-size: 0.875rem;
  }
</style>
