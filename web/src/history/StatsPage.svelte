<script lang="ts">
  import type { Stats } from '../generated/protocol';
  import { t } from '../i18n/history';
  import { request } from '../lib/api';
  import { me } from '../lib/session.svelte';
  import Page from '../shell/Page.svelte';
  import Choice from '../ui/Choice.svelte';
  import Fetched from '../ui/Fetched.svelte';
  import Empty from './Empty.svelte';
  import Figures from './Figures.svelte';
  import HistoryTabs from './HistoryTabs.svelte';

  let years = $state.raw<number[]>([]);
  let year = $state<number | null>(null);

  async function load() {
    if (!me()) return null;
    const stats = await request<Stats>('GET', `players/me/stats${year ? `?year=${year}` : ''}`);
    years = stats.years;
    return stats;
  }
</script>

<Page title={t('statistics')}>
  <HistoryTabs />
  {#if years.length}
    <Choice
      label={t('period')}
      options={[
        { value: null, label: t('allTime') },
        ...years.map((value) => ({ value, label: String(value) })),
      ]}
      value={year}
      onchange={(value) => (year = value)}
    />
  {/if}
  <Fetched {load}>
    {#snippet children(stats)}
      {#if stats?.games.length}<Figures {stats} />{:else}<Empty
          title={t('noStats')}
          text={t('noStatsText')}
        />{/if}
    {/snippet}
  </Fetched>
</Page>
