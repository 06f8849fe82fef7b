<!-- @component In place of a game that the server cannot read back. -->
<script lang="ts">
  import type { TableConnection } from '../connection/table.svelte';
  import type { TableMessage } from '../generated/protocol';
  import { t } from '../i18n/table';
  import DeadEnd from '../shell/DeadEnd.svelte';
  import Button from '../ui/Button.svelte';
  import { toast } from '../ui/toast.svelte';
  import { refusalWords } from './words/refusals';

  const { connection, table }: { connection: TableConnection; table: TableMessage } = $props();

  async function startAfresh(game: string) {
    const answer = await connection.send({ type: 'abandon', game });
    if (answer.type === 'refused') toast(refusalWords(answer), 'bad');
  }
</script>

<DeadEnd title={t('damaged')} text={t('damaged_text')}>
  {#if table.you_own && table.game_id}
    {const game = $derived(table.game_id)}
    <Button variant="primary" onclick={() => startAfresh(game)}>{t('start_afresh')}</Button>
  {:else}
    <p>{t('damaged_wait')}</p>
  {/if}
</DeadEnd>
