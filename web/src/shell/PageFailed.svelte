<script lang="ts">
  import { t } from '../i18n/common';
  import Button from '../ui/Button.svelte';
  import DeadEnd from './DeadEnd.svelte';

  const { text }: { text?: string } = $props();
</script>

<!-- Loading afresh also mends a page whose files went with an upgrade of the server. -->
<DeadEnd title={t('pageFailed')} text={text ?? t('pageFailedHint')}>
  <Button variant="primary" onclick={() => location.reload()}>{t('retry')}</Button>
</DeadEnd>
