<script lang="ts">
  import { t } from '../i18n/account';
  import { navigate } from '../lib/router.svelte';
  import { me, signIn } from '../lib/session.svelte';
  import { Task } from '../lib/task.svelte';
  import Button from '../ui/Button.svelte';
  import Field from '../ui/Field.svelte';
  import Problem from '../ui/Problem.svelte';
  import { toast } from '../ui/toast.svelte';

  let code = $state('');
  const restoring = new Task();
  const player = $derived(me());

  function restore(event: SubmitEvent) {
    event.preventDefault();
    void restoring.run(async () => {
      await signIn(code);
      toast(t('welcome', { name: me()?.name ?? '' }));
      navigate('./');
    });
  }
</script>

<form class="panel stack" onsubmit={restore}>
  <h2>{t('restoreTitle')}</h2>
  <p class="soft">{t('restoreText')}</p>
  <Field
    label={t('typeRecovery')}
    bind:value={code}
    required
    autocomplete="off"
    autocapitalize="characters"
    spellcheck="false"
  >
    <Button type="submit">{t('restore')}</Button>
  </Field>
  {#if player && code}<p>{t('replaces', player)}</p>{/if}
  <Problem text={restoring.error} />
</form>
