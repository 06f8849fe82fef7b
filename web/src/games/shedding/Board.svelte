<!-- @component The felt, with each seat's contract, score and buys. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import { contractName } from '../../cards/names';
  import type { Event, SeatView } from '../../generated/protocol';
  import { t as play } from '../../i18n/play';
  import MeldBoard from '../../play/board/MeldBoard.svelte';
  import type { SeatFacts } from '../../play/board/types';
  import { slotsOf } from './contracts';
  import { t } from './messages';

  const { view, rules, events, ...rest }: Omit<ComponentProps<typeof MeldBoard>, 'facts'> = $props();

  function factsOf({ contract, score, down, buys = 0 }: SeatView): SeatFacts {
    const details: string[] = [];
    if (contract !== null || view.hand_number > 1 || score !== 0)
      details.push(play('points', { count: score }));
    if (typeof rules.buying === 'object' && !down)
      details.push(t('buys_left', { count: rules.buying.limit - buys }));
    if (contract === null) return { details, noMelds: t('no_melds') };

    const steps = rules.contracts?.length ?? 0;
    const label = t('contract_of', { number: Math.min(contract, steps), total: steps });
    const goal = contractName(slotsOf(rules, contract), true);
    return { goal, details, progress: { step: contract, steps, label }, noMelds: t('not_down') };
  }

  /** A bought card flies as one that is taken from the pile. */
  function asFlown(event: Event): Event {
    return event.type === 'bought'
      ? { type: 'drew', seat: event.seat, from: 'discard', card: event.card }
      : event;
  }

  const latest = $derived(events);
  const flown = $derived(latest?.map(asFlown));
</script>

<MeldBoard {...rest} {view} {rules} events={flown} facts={view.seats.map(factsOf)} />
