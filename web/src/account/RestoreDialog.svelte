<!-- @component Signing in without leaving the page, which is then shown again as that player sees it. -->
<script lang="ts">
  import { t } from '../i18n/common';
  import { revisit } from '../lib/router.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Fetched from '../ui/Fetched.svelte';

  const { onclose }: { onclose: () => void } = $props();
</script>

<Dialog title={t('playedBefore')} {onclose}>
  <Fetched load={() => import('./Restore.svelte')}>
    {#snippet children({ default: Restore })}<Restore onrestored={revisit} />{/snippet}
  </Fetched>
</Dialog>
