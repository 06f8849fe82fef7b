<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import Play from '@lucide/svelte/icons/play';
  import Sheet from '@lucide/svelte/icons/sheet';
  import type { GameDetail } from '../generated/protocol';
  import { formatDate, formatPlace } from '../i18n';
  import { t as common } from '../i18n/common';
  import { t } from '../i18n/history';
  import { apiUrl, request } from '../lib/api';
  import { publicUrl } from '../lib/boot';
  import { Task } from '../lib/task.svelte';
  import { url } from '../lib/url';
  import { replayUrl } from '../replay/link';
  import RulesSummary from '../rules/RulesSummary.svelte';
  import { gameName } from '../rules/words';
  import Page from '../shell/Page.svelte';
  import Avatar from '../ui/Avatar.svelte';
  import Button from '../ui/Button.svelte';
  import Problem from '../ui/Problem.svelte';
  import ShareBox from '../ui/ShareBox.svelte';
  import Tag from '../ui/Tag.svelte';
  import Toggle from '../ui/Toggle.svelte';
  import { contractRace, pointRace } from './race';
  import RaceChart from './RaceChart.svelte';
  import ScoreTable from './ScoreTable.svelte';

  const { game }: { game: GameDetail } = $props();

  const { id, rules, sheet, players, status } = $derived(game);
  const names = $derived(players.map((player) => player.name));
  const file = $derived(`rummy-${new Date(game.started_at).toISOString().slice(0, 10)}-${id.slice(-4)}`);
  let shared = $derived(game.shared);
  const sharing = new Task();

  async function share(on: boolean) {
    await request(on ? 'PUT' : 'DELETE', `games/${id}/share`);
    shared = on;
  }
</script>

<Page title={gameName(rules)}>
  <p class="row soft">
    {formatDate(game.started_at)}
    {#if status !== 'finished'}<Tag>{t(status === 'playing' ? 'inPlay' : 'abandoned')}</Tag>{/if}
  </p>
  <ol class="plain-list panel">
    {#each players.toSorted((a, b) => (a.place ?? 0) - (b.place ?? 0)) as { name, bot, place, score, stand_in }, row (row)}
      <li class={{ first: place === 1 }}>
        {#if place}<b class="place">{formatPlace(place)}</b>{/if}
        <Avatar {name} {bot} size="2.25rem" />
        <span class="name">
          <b><bdi>{name}</bdi></b>
          {#if stand_in}<Tag>{t('standIn')}</Tag>{/if}
        </span>
        <span>{common('points', { count: score })}</span>
      </li>
    {/each}
  </ol>
  <div class="row buttons">
    {#if status === 'playing' && game.code}<Button variant="primary" href={url(`t/${game.code}`)}>
        {t('toTable')}
      </Button>{/if}
    {#if sheet.length}
      <Button variant={status === 'playing' ? 'plain' : 'primary'} icon={Play} href={replayUrl(id)}>
        {t('replay')}
      </Button>
    {/if}
  </div>

  <h2>{t('scoreSheet')}</h2>
  {#if sheet.length}
    {#if sheet.length > 1 && rules.progress === 'individual'}
      <RaceChart
        caption={t('raceContracts')}
        {names}
        lines={contractRace(sheet)}
        goal={rules.contracts?.length}
      />
    {:else if sheet.length > 1}
      <RaceChart caption={t('racePoints')} {names} lines={pointRace(sheet)} />
    {/if}
    <ScoreTable game={id} {names} {sheet} />
    <div class="row buttons">
      <Button icon={Sheet} href={apiUrl(`games/${id}/scores.csv`)} download="{file}.csv">{t('csv')}</Button>
      <Button icon={Download} href={apiUrl(`games/${id}/record`)} download="{file}.json">
        {t('record')}
      </Button>
    </div>
  {:else}
    <p class="soft">{t('noHands')}</p>
  {/if}

  {#if game.you !== null}
    <div class="panel stack">
      <Toggle
        label={t('share')}
        hint={t('shareHint')}
        checked={shared}
        onchange={(on) => sharing.run(() => share(on))}
      />
      <Problem text={sharing.error} />
      {#if shared}<ShareBox text={publicUrl(`games/${id}`)} />{/if}
    </div>
  {/if}
  <RulesSummary {rules} />
</Page>

<style>
  p.row {
    margin-top: -0.75rem;
  }
  ol {
    display: grid;
    gap: 0.5rem;
  }
  li {
    display: flex;
    align-items: center;
    gap: 0.625rem;
    white-space: nowrap;
  }
  .first {
    color: var(--gold);
  }
  .place {
    min-width: 2rem;
  }
  .name {
    flex: 1;
    white-space: normal;
    overflow-wrap: anywhere;
  }
  .buttons > :global(*) {
    flex-grow: 1;
  }
</style>
