<!-- @component "May I?", while the discard is open to this player. -->
<script lang="ts">
  import { contractName } from '../cards/names';
  import { t } from '../i18n/play';
  import Button from '../ui/Button.svelte';
  import Countdown from './Countdown.svelte';
  import { slotsOf } from './rules';
  import type { Turn } from './turn.svelte';

  const { turn }: { turn: Turn } = $props();

  const { connection, rules, own } = $derived(turn.seat);
</script>

<div class="offer">
  <div class="line">
    <p>
      {contractName(slotsOf(rules, own?.contract), true)}
      {#if typeof rules.buying === 'object'}
        <span class="soft">· {t('buys_left', { count: rules.buying.limit - (own?.buys ?? 0) })}</span>
      {/if}
    </p>
    {#if connection.clock}<Countdown {...connection.clock} />{/if}
  </div>
  <div class="line answers">
    <Button variant="primary" wide onclick={() => turn.run('buy')}>{t('may_i')}</Button>
    <Button variant="quiet" wide onclick={() => turn.run('pass')}>{t('no_thanks')}</Button>
  </div>
</div>

<style>
  .offer {
    display: grid;
    gap: 0.125rem;
    padding: 0.125rem 0.375rem 0.3rem;
    border: 2px solid var(--gold);
    border-radius: var(--radius);
    background: var(--felt-900);
  }
  .line {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.25rem;
    min-height: 2.25rem;
  }
  p {
    font-size: 0.8125rem;
    line-height: 1.15;
  }
  .answers > :global(.button) {
    padding-inline: 0.2em;
  }
  @media (min-width: 40rem) and (min-height: 32rem) {
    .offer {
      gap: 0.75rem;
      padding: 0.75rem;
    }
    p {
      font-size: 1rem;
    }
  }
</style>
