<script lang="ts">
  import type { TableInfo } from '../generated/protocol';
  import { formatList } from '../i18n';
  import { t } from '../i18n/home';
  import { shownName, shownWrittenName } from '../lib/names';
  import { url } from '../lib/url';
  import { fullGameName } from '../rules/words';
  import LinkRow from '../ui/LinkRow.svelte';
  import Tag from '../ui/Tag.svelte';

  const { listed }: { listed: TableInfo[] | undefined } = $props();

  const tables = $derived(listed?.filter((table) => table.stage !== 'finished' && !table.locked));
</script>

<section class="panel stack">
  <h2>{t('openTables')}</h2>
  {#if tables?.length}
    <ul class="plain-list">
      {#each tables as { code, rules, players, host_name, stage, seats, free_seats } (code)}
        <LinkRow
          href={url(`t/${code}`)}
          title={fullGameName(rules)}
          details={[formatList(players.map(shownName)) || shownWrittenName(host_name ?? '')]}
        >
          <Tag>
            {stage === 'waiting' ? t('seatsTaken', { taken: seats - free_seats, seats }) : t('inPlay')}
          </Tag>
        </LinkRow>
      {/each}
    </ul>
  {:else if tables}
    <p class="soft">{t('noTables')} <a href={url('new?public')}>{t('makePublic')}</a></p>
  {/if}
</section>

<style>
  section {
    align-self: stretch;
    gap: 0.375rem;
  }
  ul {
    max-height: 24rem;
    margin: -0.3125rem;
    padding: 0.3125rem;
    overflow-y: auto;
  }
</style>
