<script lang="ts">
  import { t } from '../i18n/history';
  import { place } from '../lib/router.svelte';
  import { url } from '../lib/url';

  const TABS = { games: 'games', stats: 'statistics', replay: 'openRecord' } as const;
</script>

<nav aria-label={t('sections')}>
  {#each Object.entries(TABS) as [path, name] (path)}
    <a href={url(path)} aria-current={place().parts[0] === path ? 'page' : undefined}>{t(name)}</a>
  {/each}
</nav>

<style>
  nav {
    display: flex;
    flex-wrap: wrap;
    gap: 0 clamp(1rem, 4vw, 2rem);
    border-bottom: 1px solid var(--line);
  }
  a {
    display: flex;
    align-items: center;
    min-height: var(--tap);
    border-bottom: 3px solid transparent;
    color: var(--text-soft);
    font-weight: 650;
    line-height: 1.15;
    text-decoration: none;
  }
  [aria-current] {
    border-color: var(--gold);
    color: var(--text);
  }
</style>
