<script lang="ts">
  import Smartphone from '@lucide/svelte/icons/smartphone';
  import type { Device, DeviceList } from '../generated/protocol';
  import { formatDate } from '../i18n';
  import { t } from '../i18n/account';
  import { request } from '../lib/api';
  import { forgetPlayer, me } from '../lib/session.svelte';
  import Button from '../ui/Button.svelte';
  import Confirm from '../ui/Confirm.svelte';
  import Fetched from '../ui/Fetched.svelte';
  import Tag from '../ui/Tag.svelte';
  import MoveDeviceDialog from './MoveDeviceDialog.svelte';

  let moving = $state(false);
  let leaving = $state.raw<Device>();
  /** Raised to have the list fetched again. */
  let edition = $state(0);

  const nameOf = (device: Device) => device.label || t('unknownDevice');

  async function signOut({ id, current }: Device) {
    await request('DELETE', `players/me/devices/${id}`);
    if (current) forgetPlayer();
    else edition++;
  }

  function moved() {
    moving = false;
    edition++;
  }
</script>

<section class="panel stack">
  <h2>{t('devices')}</h2>
  {#key edition}
    <Fetched load={() => request<DeviceList>('GET', 'players/me/devices')}>
      {#snippet children({ devices })}
        <ul class="plain-list stack">
          {#each devices as device (device.id)}
            <li>
              <p>
                <b>{nameOf(device)}</b>
                {#if device.current}<Tag>{t('thisDevice')}</Tag>{/if}
                <small class="soft">{t('lastUsed', { when: formatDate(device.last_seen_at) })}</small>
              </p>
              <Button
                size="small"
                aria-label={t('signOutNamed', { device: nameOf(device) })}
                onclick={() => (leaving = device)}
              >
                {t('signOut')}
              </Button>
            </li>
          {/each}
        </ul>
      {/snippet}
    </Fetched>
  {/key}
  {#if me()?.has_recovery_code}<p class="soft">{t('codeOutlastsDevice')}</p>{/if}
  <Button icon={Smartphone} onclick={() => (moving = true)}>{t('move')}</Button>
</section>

{#if moving}<MoveDeviceDialog onclose={moved} />{/if}
{#if leaving}
  {const device = $derived(leaving)}
  <Confirm
    title={t('signOutNamed', { device: nameOf(device) })}
    text={t(device.current ? 'signOutThis' : 'signOutOther')}
    verb={t('signOut')}
    act={() => signOut(device)}
    onclose={() => (leaving = undefined)}
  />
{/if}

<style>
  li {
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: center;
    gap: 0.5rem;
    overflow-wrap: anywhere;
  }
  small {
    display: block;
    font-size: 0.875rem;
  }
</style>
