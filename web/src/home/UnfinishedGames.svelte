<script lang="ts">
  import type { GameSummary } from '../generated/protocol';
  import GameRow from '../history/GameRow.svelte';
  import { t } from '../i18n/home';
  import { url } from '../lib/url';

  const { unfinished }: { unfinished: GameSummary[] } = $props();

  const SHOWN = 5;
  const games = $derived([...unfinished].sort((a, b) => Number(b.your_turn) - Number(a.your_turn)));
</script>

{#if games.length}
  <section class="panel stack">
    <h2>{t('unfinished')}</h2>
    <ul class="plain-list">
      {#each games.slice(0, SHOWN) as game (game.id)}<GameRow {game} href={url(`t/${game.code}`)} />{/each}
    </ul>
    {#if games.length > SHOWN}<a href={url('games')}>{t('allGames')}</a>{/if}
  </section>
{/if}
