<!-- @component What follows a finished hand, for whoever may ask for it: the next deal, or a rematch. -->
<script lang="ts">
  import { t } from '../i18n/table';
  import Button from '../ui/Button.svelte';
  import type { OwnSeat } from './seat.svelte';

  const { seat, ondone }: { seat: OwnSeat; ondone?: () => void } = $props();

  const { table, view, index } = $derived(seat);
  const hand = $derived({ game: seat.game.id, hand_number: view.hand_number });
  const next = $derived.by(() => {
    if (view.phase === 'game_over') return table.you_host ? ({ type: 'rematch' } as const) : null;
    if (index !== null && !table.seats[index]?.ready) return { type: 'ready', ...hand } as const;
    return table.you_host ? ({ type: 'deal', ...hand } as const) : null;
  });

  function go() {
    if (next) void seat.tell(next);
    ondone?.();
  }
</script>

{#if next}
  <Button variant={next.type === 'deal' ? 'plain' : 'primary'} onclick={go}>{t(`next_${next.type}`)}</Button>
{/if}
