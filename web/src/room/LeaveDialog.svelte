<!-- @component Asks an owner who leaves their seat whether the table goes with it. -->
<script lang="ts">
  import { t } from '../i18n/room';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';

  const { onleave, onclose }: { onleave: (keepTable: boolean) => void; onclose: () => void } = $props();

  function leave(keepTable: boolean) {
    onleave(keepTable);
    onclose();
  }
</script>

<Dialog title={t('stand')} {onclose}>
  <p>{t('leaveText')}</p>
  {#snippet actions()}
    <Button onclick={() => leave(false)}>{t('handOver')}</Button>
    <Button variant="primary" onclick={() => leave(true)}>{t('stayHost')}</Button>
  {/snippet}
</Dialog>
