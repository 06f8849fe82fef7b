<!-- @component The one line that says whose turn it is and what to do, why not, or what the coach thinks. -->
<script lang="ts">
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import Countdown from './Countdown.svelte';
  import { prompt } from './prompt';
  import type { Turn } from './turn.svelte';

  const { turn }: { turn: Turn } = $props();

  const { lead, rest } = $derived(prompt(turn));
  const { remark, connection, awaited, view, online } = $derived(turn.seat);
  const hint = $derived(online && turn.hinting.shown);
</script>

<div class={{ watching: !view.hand }}>
  <p role="status" id="prompt">
    <strong class={{ awaited, lost: !online }}>{lead}</strong>
    {#if remark}
      {#key remark}<span class="remark">{remark.text}</span>{/key}
    {:else if hint}
      <span class="hint"><Lightbulb size="1em" aria-hidden="true" /> {hint.reason}</span>
    {:else}
      {rest}
    {/if}
  </p>
  {#if connection.clock && !(awaited && view.phase === 'buy')}<Countdown {...connection.clock} />{/if}
</div>

<style>
  div {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    min-height: 2.375rem;
    font-size: 0.9375rem;
    line-height: 1.22;
  }
  p {
    overflow-wrap: anywhere;
  }
  .watching {
    justify-content: center;
    min-height: 3rem;
    font-size: clamp(1rem, 2.2vw, 2rem);
  }
  .awaited {
    color: var(--gold);
  }
  .lost,
  .remark {
    color: var(--bad);
  }
  .remark {
    font-weight: 600;
  }
  .hint {
    color: #a8e3ff;
  }
  .hint :global(svg) {
    vertical-align: -0.12em;
  }
  @media (max-height: 31.99rem) and (orientation: landscape) {
    div:not(.watching) {
      font-size: 0.8125rem;
    }
  }
  @media (min-width: 40rem) and (min-height: 32rem) {
    div:not(.watching) {
      min-height: 2.875rem;
      font-size: 1.125rem;
    }
  }
</style>
