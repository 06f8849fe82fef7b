<!-- @component The end of the game: each player's points from hands, the bonuses, and the totals. -->
<script lang="ts">
  import type { FinalScore, ScoreCode, SeatView } from '../../generated/protocol';
  import { formatNumber } from '../../i18n';
  import { t } from './messages';

  interface Props {
    final: FinalScore;
    seats: readonly SeatView[];
    nameOf: (seat: number) => string;
  }

  const { final, seats, nameOf }: Props = $props();

  const { places, totals, bonuses } = $derived(final);
  const codes = $derived([...new Set(bonuses.map(({ code }) => code))]);
  const winnerHasFewer = $derived(
    totals.some((total, seat) => places[seat] === 1 && total < Math.max(...totals)),
  );

  function bonus(seat: number, code: ScoreCode): string {
    const line = bonuses.find((line) => line.seat === seat && line.code === code);
    return line ? `+${formatNumber(line.points)}` : '–';
  }
</script>

<table aria-label={t('final_score')}>
  <thead>
    <tr>
      <td></td>
      {#each seats, seat}<th scope="col">{nameOf(seat)}</th>{/each}
    </tr>
  </thead>
  {#if codes.length}
    <tbody>
      <tr>
        <th scope="row">{t('from_hands')}</th>
        {#each seats as { score }, seat (seat)}<td>{formatNumber(score)}</td>{/each}
      </tr>
      {#each codes as code (code)}
        <tr>
          <th scope="row">{t.maybe(`line.${code}`) ?? code}</th>
          {#each seats, seat}<td>{bonus(seat, code)}</td>{/each}
        </tr>
      {/each}
    </tbody>
  {/if}
  <tfoot>
    <tr>
      <th scope="row">{t('total')}</th>
      {#each totals as total, seat (seat)}<td>{formatNumber(total)}</td>{/each}
    </tr>
  </tfoot>
</table>
{#if winnerHasFewer}<p class="soft">{t('first_to_target')}</p>{/if}

<style>
  thead th {
    width: 24%;
  }
</style>
