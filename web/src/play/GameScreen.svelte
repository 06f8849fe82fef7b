<!-- @component The whole screen while a game is on the table. -->
<script lang="ts">
  import type { TableConnection } from '../connection/table.svelte';
  import Game from './Game.svelte';

  const { connection }: { connection: TableConnection } = $props();
</script>

{#if connection.table && connection.game}
  {#key connection.game.id}<Game {connection} />{/key}
{/if}
