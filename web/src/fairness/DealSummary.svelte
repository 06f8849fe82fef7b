<!-- @component How a game's finished hands fared in this browser's check, with one mark for each verdict. -->
<script lang="ts">
  import { formatList } from '../i18n';
  import { t } from '../i18n/fairness';
  import { range } from '../lib/range';
  import DealMark from './DealMark.svelte';
  import { noteOf } from './notes.svelte';

  const { game, hands }: { game: string; hands: number } = $props();

  const numbers = $derived(range(1, hands));
  const verdicts = $derived(numbers.map((hand) => noteOf(game)?.verdicts[hand]));

  function which(group: number[]): string {
    if (group.length === hands) return hands > 1 ? t('allHands') : '';
    return t('someHands', { count: group.length, numbers: formatList(group.map(String)) });
  }
</script>

<div class="row">
  {#each new Set(verdicts) as verdict (verdict)}
    {const group = $derived(numbers.filter((hand) => verdicts[hand - 1] === verdict))}
    {#if verdict}
      <DealMark {game} hand={group[0]!} about={which(group)} />
    {:else}
      <p class="soft">{t('unseen')} {which(group)}</p>
    {/if}
  {/each}
</div>

<style>
  p {
    font-size: 0.875rem;
  }
</style>
