<script lang="ts">
  import type { GameSummary } from '../generated/protocol';
  import { formatList, formatPlace, formatSince } from '../i18n';
  import { t as common } from '../i18n/common';
  import { t } from '../i18n/history';
  import { gameName } from '../rules/words';
  import LinkRow from '../ui/LinkRow.svelte';
  import Tag from '../ui/Tag.svelte';

  const { game, href }: { game: GameSummary; href: string } = $props();

  const others = $derived(game.players.filter((_, seat) => seat !== game.you).map((player) => player.name));
  const detail = $derived(
    [
      game.status === 'playing' && common('hand', { number: game.hands + 1 }),
      formatSince(game.updated_at),
      game.players.some((player) => player.stand_in) && t('standIn'),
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
  {#if game.place !== null}
    <Tag gold={game.place === 1}>{formatPlace(game.place)}</Tag>
    <small class="soft">{common('points', { count: game.score })}</small>
  {:else}
    <Tag gold={game.your_turn}>
      {t(game.your_turn ? 'yourTurn' : game.status === 'playing' ? 'inPlay' : 'abandoned')}
    </Tag>
  {/if}
</LinkRow>
