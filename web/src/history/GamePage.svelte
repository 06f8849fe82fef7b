<!-- @component A stored game: its score sheet, or with a position in the address, its replay. -->
<script lang="ts">
  import type { GameDetail, HandReplay } from '../generated/protocol';
  import { t as common } from '../i18n/common';
  import { t } from '../i18n/history';
  import { t as replay } from '../i18n/replay';
  import { isRefusal, request } from '../lib/api';
  import { explain } from '../lib/explain';
  import { navigate, place } from '../lib/router.svelte';
  import { url } from '../lib/url';
  import { handAtStep } from '../replay/frames';
  import Viewer from '../replay/Viewer.svelte';
  import DeadEnd from '../shell/DeadEnd.svelte';
  import PageFailed from '../shell/PageFailed.svelte';
  import Button from '../ui/Button.svelte';
  import Loading from '../ui/Loading.svelte';
  import ScoreSheet from './ScoreSheet.svelte';

  const { parts, query } = place();
  const id = parts[1]!;
  const [hand, step, seat] = ['hand', 'step', 'seat'].map((name) =>
    /^\d{1,9}$/.test(query.get(name) ?? '') ? Number(query.get(name)) : undefined,
  );

  const loadHand = (hand: number) => request<HandReplay>('GET', `games/${id}/hands/${hand}`);

  function loadReplay(): Promise<HandReplay> | undefined {
    if (hand !== undefined) return loadHand(hand);
    return step === undefined ? undefined : handAtStep(step, loadHand);
  }
</script>

{#await Promise.all([request<GameDetail>('GET', `games/${id}`), loadReplay()])}
  <main><Loading /></main>
{:then [game, first]}
  {#if first}
    <Viewer {first} {loadHand} {game} {step} {seat} onback={() => navigate(`games/${id}`)} />
  {:else}
    <ScoreSheet {game} />
  {/if}
{:catch failure}
  {#if isRefusal(failure, 'unknown_game', 'unauthorized', 'not_found', 'malformed')}
    <DeadEnd title={t('hidden')} text={t('hiddenText')} />
  {:else if isRefusal(failure, 'damaged_game')}
    <DeadEnd title={t('damaged')} text={explain(failure)} />
  {:else if isRefusal(failure, 'unfinished_hand')}
    <DeadEnd title={hand ? common('hand', { number: hand }) : replay('replay')} text={explain(failure)}>
      <Button variant="primary" href={url(`games/${id}`)}>{t('scoreSheet')}</Button>
    </DeadEnd>
  {:else}
    <PageFailed text={explain(failure)} />
  {/if}
{/await}
