<script lang="ts">
  import KeyRound from '@lucide/svelte/icons/key-round';
  import type { RecoveryCode } from '../generated/protocol';
  import { t } from '../i18n/account';
  import { request } from '../lib/api';
  import { me, refreshMe } from '../lib/session.svelte';
  import { Task } from '../lib/task.svelte';
  import Button from '../ui/Button.svelte';
  import Confirm from '../ui/Confirm.svelte';
  import Problem from '../ui/Problem.svelte';
  import ShareBox from '../ui/ShareBox.svelte';

  const { title }: { title: string } = $props();

  let code = $state<string>();
  let replacing = $state(false);
  const making = new Task();

  async function make() {
    ({ code } = await request<RecoveryCode>('POST', 'players/me/recovery'));
    await refreshMe();
  }
</script>

<section class="panel stack">
  <h2>{title}</h2>
  <p class="soft">{t('recoveryText')}</p>
  {#if code}
    <p role="status"><b>{t('recoveryKeep')}</b></p>
    <ShareBox text={code} label={t('recovery')} />
  {:else if me()?.has_recovery_code}
    <Button icon={KeyRound} onclick={() => (replacing = true)}>{t('replaceRecovery')}</Button>
  {:else}
    <Button icon={KeyRound} onclick={() => making.run(make)}>{t('makeRecovery')}</Button>
  {/if}
  <Problem text={making.error} />
</section>

{#if replacing}
  <Confirm
    title={t('replaceRecovery')}
    text={t('replaceRecoveryText')}
    verb={t('replaceRecovery')}
    act={make}
    onclose={() => (replacing = false)}
  />
{/if}
