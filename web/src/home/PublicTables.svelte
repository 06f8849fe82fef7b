<script lang="ts">
  import type { TableList } from '../generated/protocol';
  import { formatList } from '../i18n';
  import { t } from '../i18n/home';
  import { url } from '../lib/url';
  import { fullGameName } from '../rules/words';
  import LinkRow from '../ui/LinkRow.svelte';
  import Tag from '../ui/Tag.svelte';
  import { latest } from './latest.svelte';

  const list = latest<TableList>('tables');
  const tables = $derived(list.answer?.tables.filter((table) => table.stage !== 'finished' && !table.locked));
</script>

<section class="panel stack">
  <h2>{t('openTables')}</h2>
  {#if tables?.length}
    <ul class="plain-list">
      {#each tables as { code, rules, names, host_name, stage, seats, free_seats } (code)}
        <LinkRow
          href={url(`t/${code}`)}
          title={fullGameName(rules)}
          details={[formatList(names) || (host_name ?? '')]}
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
