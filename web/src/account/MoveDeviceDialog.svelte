<!-- @component A one-time link that signs another device in. With `code`, it leads on to that table. -->
<script lang="ts">
  import { onDestroy } from 'svelte';
  import type { DeviceLink } from '../generated/protocol';
  import { t } from '../i18n/account';
  import { request } from '../lib/api';
  import { publicUrl } from '../lib/boot';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Fetched from '../ui/Fetched.svelte';
  import QrCode from '../ui/QrCode.svelte';
  import ShareBox from '../ui/ShareBox.svelte';

  const { code, onclose }: { code?: string; onclose: () => void } = $props();

  let expired = $state(false);
  let timer: ReturnType<typeof setTimeout> | undefined;

  async function load() {
    const { token, expires_in_seconds } = await request<DeviceLink>('POST', 'players/me/link');
    timer = setTimeout(() => (expired = true), 1000 * expires_in_seconds);
    return publicUrl(`link${code ? `?table=${code}` : ''}#${token}`);
  }

  onDestroy(() => clearTimeout(timer));
</script>

<Dialog title={t('move')} {onclose}>
  <div class="stack">
    {#if expired}
      <p role="status">{t('expired')}</p>
      <Button variant="primary" onclick={() => (expired = false)}>{t('newLink')}</Button>
    {:else}
      <Fetched {load}>
        {#snippet children(link)}
          <p>{t('moveText')}</p>
          <QrCode text={link} />
          <ShareBox text={link} label={t('moveLink')} />
          <p class="soft">{t('moveWarning')}</p>
        {/snippet}
      </Fetched>
    {/if}
  </div>
</Dialog>
