<!-- @component Sorting, and every way of arranging the hand that dragging offers, by taps. -->
<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import { t } from '../i18n/play';
  import Button from '../ui/Button.svelte';
  import type { OwnSeat } from './seat.svelte';

  const { seat }: { seat: OwnSeat } = $props();
  const id = $props.id();

  let open = $state(false);
  const { hand } = $derived(seat);

  function close() {
    if (document.activeElement?.closest(`#${id}-menu`)) document.getElementById(id)?.focus();
    open = false;
  }

  /** Selecting cards leaves the menu open, since half of it acts on them. */
  function closeIfOutside({ target }: Event) {
    if (open && !(target as Element).closest(`#${id}, #${id}-menu, [data-held]`)) open = false;
  }

  function arrange(change: () => void) {
    if (hand.selected.length) change();
    else seat.say(t('select_to_arrange'));
  }
</script>

<svelte:document
  onpointerdown={closeIfOutside}
  onfocusin={closeIfOutside}
  onkeydown={(event) => event.key === 'Escape' && close()}
/>

<Button {id} aria-expanded={open} onclick={() => (open = !open)}>{t('button_sort')}</Button>
{#if open}
  {const idle = $derived(!hand.selected.length)}
  <div class="menu" id="{id}-menu" role="group" aria-label={t('button_sort')}>
    <div class="line">
      {#each ['suit', 'rank', 'melds'] as const as by (by)}
        <Button
          onclick={() => {
            void seat.sort(by);
            close();
          }}
        >
          {t(`sort_${by}`)}
        </Button>
      {/each}
    </div>
    <div class="line">
      <Button
        icon={ArrowLeft}
        aria-label={t('move_left')}
        aria-disabled={idle}
        onclick={() => arrange(() => hand.step(hand.selected, -1))}
      />
      <Button aria-disabled={idle} onclick={() => arrange(() => hand.gather(hand.selected))}>
        {t('make_group')}
      </Button>
      <Button
        icon={ArrowRight}
        aria-label={t('move_right')}
        aria-disabled={idle}
        onclick={() => arrange(() => hand.step(hand.selected, 1))}
      />
    </div>
  </div>
{/if}

<style>
  .menu {
    position: absolute;
    bottom: calc(100% + var(--hand-height) + 3rem);
    left: 0;
    z-index: 40;
    display: grid;
    gap: 0.375rem;
    width: min(100%, 28rem);
    padding: 0.5rem;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    background: var(--felt-800);
    box-shadow: var(--shadow-high);
    white-space: normal;
  }
  .line {
    display: flex;
    gap: 0.375rem;
  }
  .line > :global(:not(.bare)) {
    flex: 1;
    padding-inline: 0.25em;
  }
  @media (min-width: 56rem), (max-height: 31.99rem) and (orientation: landscape) {
    .menu {
      bottom: calc(100% + 0.5rem);
    }
  }
</style>
