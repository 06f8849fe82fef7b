<script lang="ts">
  import { t } from '../i18n/room';
  import Dialog from '../ui/Dialog.svelte';
  import InviteBox from './InviteBox.svelte';

  const { code, onclose }: { code: string; onclose: () => void } = $props();
</script>

<Dialog title={t('invite')} {onclose}><div class="stack"><InviteBox {code} showQr /></div></Dialog>
