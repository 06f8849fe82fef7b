<script lang="ts">
  import type { Stats } from '../generated/protocol';
  import { formatNumber, formatPercent } from '../i18n';
  import { t } from '../i18n/history';
  import { t as book } from '../i18n/rulebook';
  import { shownName } from '../lib/names';
  import { contractWords } from '../rules/words';
  import Avatar from '../ui/Avatar.svelte';

  const { stats }: { stats: Stats } = $props();

  const { contracts } = $derived(stats);
  const slowest = $derived(Math.max(1, ...contracts.map(({ hands, made }) => (made ? hands / made : 0))));
</script>

{#each stats.games as { game, played, wins, average_place, average_points } (game)}
  <section class="panel stack">
    <h2>{book(`preset.${game}`)}</h2>
    <dl class="tiles">
      <div>
        <dt>{t('games')}</dt>
        <dd>{formatNumber(played)}</dd>
      </div>
      <div>
        <dt>{t('wins')}</dt>
        <dd>{formatNumber(wins)} <small class="soft">{formatPercent(wins / played)}</small></dd>
      </div>
      <div>
        <dt>{t('averagePlace')}</dt>
        <dd>{formatNumber(average_place)}</dd>
      </div>
      <div>
        <dt>{t('averagePoints')}</dt>
        <dd>{formatNumber(average_points)}</dd>
      </div>
    </dl>
  </section>
{/each}

<section class="panel stack">
  <h2>{t('headToHead')}</h2>
  {#each stats.rivals as { id, ahead, behind, tied, ...rival } (id)}
    {const name = $derived(shownName(rival))}
    <div class="rival">
      <Avatar {name} />
      <div>
        <p class="line"><b>{name}</b><b aria-hidden="true">{ahead} – {behind}</b></p>
        <div class="bar">
          <span class="ahead" style:flex-grow={ahead}></span>
          <span class="level" style:flex-grow={tied}></span>
          <span class="behind" style:flex-grow={behind}></span>
        </div>
        <small class="soft">{t('versus', { ahead, behind, level: tied })}</small>
      </div>
    </div>
  {:else}
    <p class="soft">{t('noFriends')}</p>
  {/each}
</section>

{#if contracts.length}
  <section class="panel stack">
    <h2>{t('perContract')}</h2>
    {#each contracts as { hands, made, ...contract }, row (row)}
      <div>
        <p class="line">
          <span>{contractWords(contract)}</span>
          {#if made}<b>{formatNumber(hands / made)}</b>{:else}<span class="soft">
              {t('neverLaid', { count: hands })}
            </span>{/if}
        </p>
        <div class="bar">
          <span class="ahead" style:width="{made ? (100 * hands) / made / slowest : 0}%"></span>
        </div>
      </div>
    {/each}
  </section>
{/if}
<p class="soft">{t('counted')}</p>

<style>
  .tiles {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(8rem, 1fr));
    gap: 0.5rem;
  }
  .tiles div {
    padding: 0.5rem 0.75rem;
    border-radius: var(--radius);
    background: rgb(255 255 255 / 0.06);
  }
  dt,
  small {
    color: var(--text-soft);
    font-size: 0.875rem;
    font-weight: 400;
  }
  dd {
    font-size: 1.75rem;
    font-weight: 750;
  }
  .rival {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 0.75rem;
  }
  .line {
    display: flex;
    justify-content: space-between;
    gap: 1rem;
    overflow-wrap: anywhere;
  }
  .line > :last-child {
    flex: none;
  }
  .bar {
    display: flex;
    height: 0.5rem;
    margin-block: 0.2rem;
    overflow: hidden;
    border-radius: 0.25rem;
    background: var(--raised);
  }
  .ahead {
    background: var(--gold);
  }
  .level {
    background: var(--text-soft);
  }
  .behind {
    background: #5b9bc4;
  }
</style>
