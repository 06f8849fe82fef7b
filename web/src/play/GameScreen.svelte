<!-- @component The whole screen while a game is on the table. -->
<script lang="ts">
  import type { TableConnection } from '../connection/table.svelte';
  import { loadFamily } from '../games';
  import PageFailed from '../shell/PageFailed.svelte';
  import Loading from '../ui/Loading.svelte';
  import DamagedGame from './DamagedGame.svelte';

  const { connection }: { connection: TableConnection } = $props();

  const kind = $derived(connection.table?.rules.game);
</script>

{#if connection.table?.damaged}
  <DamagedGame {connection} table={connection.table} />
{:else if kind}
  {#await loadFamily(kind)}
    <main><Loading /></main>
  {:then { Table }}
    {#if connection.game}{#key connection.game.id}<Table {connection} />{/key}{/if}
  {:catch}
    <PageFailed />
  {/await}
{/if}
