<!-- @component How a hand ended: cards left, points, and who moves on or has won. -->
<script lang="ts">
  import Trophy from '@lucide/svelte/icons/trophy';
  import Meld from '../../cards/Meld.svelte';
  import { cardName, contractName } from '../../cards/names';
  import type { View } from '../../generated/protocol';
  import { formatNumber, formatPlace } from '../../i18n';
  import { t as play } from '../../i18n/play';
  import { t as shared } from '../../i18n/table';
  import ResultDialog from '../../play/dialogs/ResultDialog.svelte';
  import { inOrder } from '../../play/hand/arrangement';
  import type { OwnSeat } from '../../play/seat.svelte';
  import Avatar from '../../ui/Avatar.svelte';
  import { slotsOf } from './contracts';
  import { t } from './messages';

  /** `view` is of the finished hand, which may no longer be the one on the table. */
  const { seat, view, onclose }: { seat: OwnSeat; view: View; onclose: () => void } = $props();

  const { rules, table, index, nameOf } = $derived(seat);
  const hand = $derived(view.hand_number);
  const over = $derived(view.phase === 'game_over');
  const out = $derived(view.result?.out ?? null);
  const rows = $derived(
    view.seats
      .map((one, at) => ({
        ...one,
        at,
        points: view.result?.points[at] ?? 0,
        left: view.result?.left[at] ?? [],
      }))
      .sort(
        (a, b) =>
          (a.place ?? 0) - (b.place ?? 0) ||
          Number(b.at === out) - Number(a.at === out) ||
          a.points - b.points,
      ),
  );
  const title = $derived.by(() => {
    if (out === null) return t('hand_blocked');
    return out === index ? t('you_went_out') : t('went_out', { name: nameOf(out) });
  });

  function progress({ at, contract, down }: (typeof rows)[number]): { text: string; good: boolean } {
    if (contract === null && !view.result) return { text: '', good: false };
    if (contract === null) return { text: down || at === out ? '' : t('laid_no_meld'), good: false };
    const slots = slotsOf(rules, contract);
    if (!slots.length) return { text: rules.progress === 'together' ? '' : t('all_done'), good: true };
    if (over) return { text: t('contracts_done', { count: contract - 1 }), good: false };
    const good = down || rules.progress === 'together';
    return {
      text: t(good ? 'moves_on' : 'tries_again', { number: contract, contract: contractName(slots, true) }),
      good,
    };
  }
</script>

<ResultDialog {seat} {view} {title} {onclose}>
  {#if view.result && out === null}<p class="soft">{t('blocked')}</p>{/if}
  <ol class="plain-list">
    {#each rows as row (row.at)}
      {const { text, good } = $derived(progress(row))}
      <li class={{ first: over ? row.place === 1 : row.at === out }}>
        {#if row.place === 1}
          <span class="place" role="img" aria-label={formatPlace(1)}>
            <Trophy size="1.25rem" aria-hidden="true" />
          </span>
        {:else if row.place}
          <span class="place">{formatPlace(row.place)}</span>
        {:else}
          <Avatar name={nameOf(row.at)} bot={table.seats[row.at]?.bot} size="2.25rem" />
        {/if}
        <div>
          <strong>{nameOf(row.at)}</strong>
          {#if text}<p class={good ? 'good' : 'soft'}>{text}</p>{/if}
        </div>
        <div class="points">
          {#if view.result}
            <strong>{row.at === out && !row.points ? t('out') : `+${formatNumber(row.points)}`}</strong>
          {/if}
          {#if !view.result || row.score !== row.points || hand > 1}
            <p class="soft">{shared('total', { total: row.score })}</p>
          {/if}
        </div>
        {#if row.left.length}
          <div
            class="left"
            data-tight
            role="img"
            aria-label={play('in_hand_named', { cards: row.left.map(cardName).join(', ') })}
          >
            <Meld cards={inOrder(row.left)} />
          </div>
        {/if}
      </li>
    {/each}
  </ol>
</ResultDialog>

<style>
  ol {
    display: grid;
    gap: 0.375rem;
    margin-top: 0.25rem;
  }
  li {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: center;
    gap: 0.3rem 0.625rem;
    padding: 0.5rem 0.625rem;
    border: 1px solid transparent;
    border-radius: var(--radius);
    background: var(--panel);
    line-height: 1.2;
    overflow-wrap: anywhere;
  }
  .first {
    border-color: var(--gold);
  }
  li p {
    font-size: 0.875rem;
  }
  .good {
    color: var(--good);
  }
  .place {
    display: grid;
    place-items: center;
    width: 2.25rem;
    height: 2.25rem;
    border-radius: 50%;
    background: var(--raised-hover);
    font-size: 0.875rem;
    font-weight: 750;
  }
  .first .place {
    background: var(--gold);
    color: var(--on-gold);
  }
  .points {
    text-align: end;
  }
  .points strong {
    font-size: 1.125rem;
  }
  .first .points strong {
    color: var(--gold);
  }
  .left {
    --meld-card: 3rem;
    grid-column: 2 / -1;
    line-height: 0;
  }
</style>
