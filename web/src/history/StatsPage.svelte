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

  const NEW_YEAR = new Date(new Date().getFullYear(), 0).getTime();
  let since = $state(0);

  async function load() {
    return me() && request<Stats>('GET', `players/me/stats${since ? `?since=${since}` : ''}`);
  }
</script>

<Page title={t('statistics')}>
  <HistoryTabs />
  <Choice
    label={t('period')}
    options={[
      { value: 0, label: t('allTime') },
      { value: NEW_YEAR, label: t('thisYear') },
    ]}
    value={since}
    onchange={(value) => (since = value)}
  />
  <Fetched {load}>
    {#snippet children(stats)}
      {#if stats?.games.length}<Figures {stats} />{:else}<Empty
          title={t('noStats')}
          text={t('noStatsText')}
        />{/if}
    {/snippet}
  </Fetched>
</Page>
