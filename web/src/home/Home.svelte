<script lang="ts">
  import Bot from '@lucide/svelte/icons/bot';
  import CalendarCheck from '@lucide/svelte/icons/calendar-check';
  import ScrollText from '@lucide/svelte/icons/scroll-text';
  import ShieldCheck from '@lucide/svelte/icons/shield-check';
  import Users from '@lucide/svelte/icons/users-round';
  import PlayedBefore from '../account/PlayedBefore.svelte';
  import type { GameList, TableList } from '../generated/protocol';
  import { t } from '../i18n/home';
  import { boot } from '../lib/boot';
  import { explain } from '../lib/explain';
  import { me } from '../lib/session.svelte';
  import { Task } from '../lib/task.svelte';
  import { url } from '../lib/url';
  import { loadPresets } from '../rules/presets.svelte';
  import Fan from '../shell/Fan.svelte';
  import Page from '../shell/Page.svelte';
  import Button from '../ui/Button.svelte';
  import Problem from '../ui/Problem.svelte';
  import BotsDialog from './BotsDialog.svelte';
  import HostKey from './HostKey.svelte';
  import JoinByCode from './JoinByCode.svelte';
  import { latest } from './latest.svelte';
  import { makeTable } from './make.svelte';
  import PublicTables from './PublicTables.svelte';
  import UnfinishedGames from './UnfinishedGames.svelte';

  const REASONS = [
    { name: 'rules', icon: ScrollText },
    { name: 'pause', icon: CalendarCheck },
    { name: 'fair', icon: ShieldCheck },
  ] as const;
  const making = new Task();
  let choosingBots = $state(false);

  // Fetched ahead, so that the choice of games is whole when it opens. That dialog reports a failure.
  loadPresets().catch(() => {});

  const ownGames = latest<GameList>(() => me() && 'players/me/games?status=playing');
  const openTables = latest<TableList>(() => (boot.public_list ? 'tables' : null));
  const failure = $derived(ownGames.failure ?? openTables.failure);
</script>

<Page title={t('title')} ownHeading width="wide">
  <section class="hero">
    <div class="fan"><Fan cards={['9h', 'Th', 'JK', 'Qh', 'Kh']} /></div>
    <div class="stack">
      <h1>{t('headline')}</h1>
      <p class="pitch soft">{t('pitch')}</p>
      <HostKey />
      <div class="ways">
        <Button variant="primary" size="large" icon={Users} onclick={() => making.run(() => makeTable())}>
          {t('makeTable')}
        </Button>
        <Button size="large" icon={Bot} onclick={() => (choosingBots = true)}>{t('playBots')}</Button>
      </div>
      <Problem text={making.error ?? (failure ? explain(failure) : null)} />
      <p><a href={url('new')}>{t('chooseRules')}</a></p>
    </div>
  </section>

  <UnfinishedGames unfinished={ownGames.answer?.games ?? []} />
  <div class="pair">
    <div class="panel stack">
      <JoinByCode />{#if !me()}<PlayedBefore />{/if}
    </div>
    {#if boot.public_list}<PublicTables listed={openTables.answer?.tables} />{/if}
  </div>

  <ul class="plain-list reasons">
    {#each REASONS as { name, icon: Icon } (name)}
      <li>
        <Icon size="1.625rem" color="var(--gold)" aria-hidden="true" />
        <p><b>{t(`why.${name}`)}</b><br /><span class="soft">{t(`why.${name}Text`)}</span></p>
      </li>
    {/each}
  </ul>
  <p class="credits"><a href={url('licenses.txt')} target="_blank">{t('credits')}</a></p>
</Page>

{#if choosingBots}<BotsDialog onclose={() => (choosingBots = false)} />{/if}

<style>
  .hero {
    --fan-card: clamp(3.5rem, min(10.5vh, 22vw), 6rem);
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5rem;
    text-align: center;
  }
  .hero .stack {
    gap: 0.75rem;
  }
  .hero h1 {
    font-size: clamp(1.75rem, 5vw, 3.5rem);
    font-weight: 800;
    line-height: 1.05;
    letter-spacing: -0.02em;
  }
  .pitch {
    text-wrap: balance;
  }
  .ways {
    display: flex;
    flex-wrap: wrap;
    gap: 0.625rem;
  }
  .ways > :global(*) {
    flex: 1 1 14rem;
  }
  .pair,
  .reasons {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 18rem), 1fr));
    align-items: start;
    gap: 1rem;
  }
  .reasons {
    gap: 1rem 2rem;
    padding: 1rem 0.5rem;
  }
  li {
    display: flex;
    gap: 0.75rem;
  }
  .credits {
    font-size: 0.875rem;
    text-align: center;
  }
  .credits a {
    color: var(--text-soft);
  }
  @media (min-width: 46rem) {
    .hero {
      --fan-card: clamp(5rem, 11.5vw, 9.25rem);
      grid-template-columns: 1.05fr 1fr;
      align-items: center;
      gap: 2rem;
      padding-block: min(4vh, 2.5rem);
      text-align: start;
    }
    .hero .stack {
      gap: 1.125rem;
    }
    .fan {
      order: 1;
    }
    .pitch {
      font-size: 1.25rem;
    }
  }
</style>
