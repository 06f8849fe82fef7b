<script lang="ts">
  import type { GameSummary } from '../generated/protocol';
  import { formatList, formatPlace, formatSince } from '../i18n';
  import { t as common } from '../i18n/common';
  import { t } from '../i18n/history';
  import { shownName } from '../lib/names';
  import { gameName } from '../rules/words';
  import LinkRow from '../ui/LinkRow.svelte';
  import Tag from '../ui/Tag.svelte';

  const { game, href }: { game: GameSummary; href: string } = $props();

  const names = $derived(game.players.map(shownName));
  const others = $derived(names.filter((_, seat) => seat !== game.you));
  const detail = $derived(
    [
      game.status === 'playing' && common('hand', { number: game.hands + 1 }),
      formatSince(game.updated_at),
      game.given_away && t('givenAway', { name: names[game.you] ?? '' }),
      game.players[game.you]?.stand_in && t('standIn'),
    ]
      .filter(Boolean)
      .join(' · '),
  );
</script>

<LinkRow
  {href}
  title={gameName(game.rules)}
  details={[t('with', { names: formatList(others) }), detail]}
  urgent={game.your_turn}
>
  {#if game.status === 'abandoned'}
    <Tag>{t('abandoned')}</Tag>
  {:else if game.status === 'playing' && game.given_away}
    <Tag>{t('takeBack')}</Tag>
  {:else if game.status === 'playing'}
    <Tag gold={game.your_turn}>{t(game.your_turn ? 'yourTurn' : 'inPlay')}</Tag>
  {:else if game.counted && game.place !== null}
    <Tag gold={game.place === 1}>{formatPlace(game.place)}</Tag>
    <small class="soft">{common('points', { count: game.score })}</small>
  {:else}
    <Tag>{t('notCounted')}</Tag>
  {/if}
</LinkRow>
