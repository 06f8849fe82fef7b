<!-- @component A connected table: its waiting room, or its game. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { TableConnection } from '../connection/table.svelte';
  import DealDialog from '../fairness/DealDialog.svelte';
  import { DealWatch } from '../fairness/watch.svelte';
  import { t as home } from '../i18n/home';
  import { t } from '../i18n/room';
  import PageFailed from '../shell/PageFailed.svelte';
  import Loading from '../ui/Loading.svelte';
  import { arrive, type Arrival } from './arrival';
  import { complain } from './commands';
  import WaitingRoom from './WaitingRoom.svelte';

  const { code, arrival, onturnedaway }: { code: string; arrival: Arrival; onturnedaway: () => void } =
    $props();

  const connection = new TableConnection(untrack(() => code));
  const screen = import('../play/GameScreen.svelte');
  const deals = new DealWatch();
  let arrived = $state(false);
  let arriving: Promise<unknown> | undefined;

  connection.listen((message) => {
    deals.see(message);
    if (message.type === 'table') {
      arriving ??= arrive(connection, arrival)
        .catch(complain)
        .finally(() => (arrived = true));
    }
  });

  $effect(() => {
    if (connection.status === 'refused') onturnedaway();
  });

  onDestroy(() => {
    connection.close();
    deals.stop();
  });
</script>

{#if connection.table?.game_id && (connection.game || connection.table.damaged)}
  {#await screen}
    <main><Loading text={home('dealing')} /></main>
  {:then { default: GameScreen }}
    <GameScreen {connection} />
  {:catch}
    <PageFailed />
  {/await}
{:else if connection.table && arrived && !connection.table.game_id}
  <WaitingRoom {connection} table={connection.table} />
{:else}
  <main>
    <Loading
      text={connection.status === 'lost'
        ? t('reconnecting')
        : arrival.bots
          ? home('dealing')
          : t('connecting')}
    />
  </main>
{/if}

{#if deals.alarm}<DealDialog {...deals.alarm} onclose={() => (deals.alarm = null)} />{/if}
