<!-- @component Where a one-time link lands. It waits for a tap, so that a chat app's preview cannot use the link up. -->
<script lang="ts">
  import { t } from '../i18n/account';
  import { readCredential } from '../lib/links';
  import { navigate } from '../lib/router.svelte';
  import { me, signIn } from '../lib/session.svelte';
  import { Task } from '../lib/task.svelte';
  import DeadEnd from '../shell/DeadEnd.svelte';
  import Button from '../ui/Button.svelte';
  import Problem from '../ui/Problem.svelte';
  import { toast } from '../ui/toast.svelte';

  const { credential, table } = readCredential(location.href);
  const before = me();
  const linking = new Task();

  async function link() {
    await signIn(credential);
    toast(t('welcome', { name: me()?.name ?? '' }));
    navigate(table ? `t/${table}` : './', { replace: true });
  }
</script>

<DeadEnd title={t('linkTitle')} text={t('linkText')}>
  {#if before}<p class="panel">{t('replaces', before)}</p>{/if}
  <Problem text={linking.error} />
  <Button variant="primary" size="large" onclick={() => linking.run(link)}>{t('linkGo')}</Button>
</DeadEnd>
