<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { t } from '../i18n/account';
  import { t as common } from '../i18n/common';
  import { apiUrl, request } from '../lib/api';
  import { navigate } from '../lib/router.svelte';
  import { chosenName, ensurePlayer, forgetPlayer, me } from '../lib/session.svelte';
  import { Task } from '../lib/task.svelte';
  import NameField from '../shell/NameField.svelte';
  import Page from '../shell/Page.svelte';
  import Button from '../ui/Button.svelte';
  import Confirm from '../ui/Confirm.svelte';
  import Problem from '../ui/Problem.svelte';
  import { toast } from '../ui/toast.svelte';
  import Devices from './Devices.svelte';
  import Recovery from './Recovery.svelte';
  import Restore from './Restore.svelte';

  let name = $state(chosenName());
  let deleting = $state(false);
  const renaming = new Task();
  const id = $derived(me()?.id);

  function rename(event: SubmitEvent) {
    event.preventDefault();
    void renaming.run(async () => {
      await ensurePlayer(name);
      name = chosenName();
      toast(t('renamed', { name: chosenName() }));
    });
  }

  async function deleteMe() {
    await request('DELETE', 'players/me');
    forgetPlayer();
    toast(t('deleted'));
    navigate('./');
  }
</script>

<Page title={common('account')}>
  <form class="panel stack" onsubmit={rename}>
    <p class="soft">{t(id ? 'guestText' : 'nobodyText')}</p>
    <NameField bind:value={name}><Button type="submit">{common('save')}</Button></NameField>
    <Problem text={renaming.error} />
  </form>
  {#if id}
    {#key id}
      <Devices />
      <Recovery title={t('recovery')} />
    {/key}
  {/if}
  <section class="panel stack">
    <h2>{common('playedBefore')}</h2>
    <Restore onrestored={(table) => navigate(table ? `t/${table}` : './')} />
  </section>
  {#if id}
    <section class="panel stack">
      <h2>{t('data')}</h2>
      <div class="row fill">
        <Button icon={Download} href={apiUrl('players/me/export')} download="rummy-data.json">
          {t('download')}
        </Button>
        <Button icon={Trash} onclick={() => (deleting = true)}>{t('delete')}</Button>
      </div>
    </section>
  {/if}
</Page>

{#if deleting}
  <Confirm
    title={t('delete')}
    text={t('deleteText')}
    verb={t('deleteVerb')}
    act={deleteMe}
    onclose={() => (deleting = false)}
  />
{/if}
