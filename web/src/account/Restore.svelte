<!-- @component Signs this browser in with a recovery code or a pasted device link. -->
<script lang="ts">
  import { t } from '../i18n/account';
  import { readCredential } from '../lib/links';
  import { me, signIn } from '../lib/session.svelte';
  import { Task } from '../lib/task.svelte';
  import Button from '../ui/Button.svelte';
  import Field from '../ui/Field.svelte';
  import Problem from '../ui/Problem.svelte';
  import { toast } from '../ui/toast.svelte';

  /** `table` is the code of the table that a pasted link leads on to. */
  const { onrestored }: { onrestored: (table: string | null) => void } = $props();

  let typed = $state('');
  const restoring = new Task();
  const player = $derived(me());

  function restore(event: SubmitEvent) {
    event.preventDefault();
    void restoring.run(async () => {
      const { credential, table } = readCredential(typed);
      await signIn(credential);
      toast(t('welcome', { name: me()?.name ?? '' }));
      onrestored(table);
    });
  }
</script>

<form class="stack" onsubmit={restore}>
  <p class="soft">{t('restoreText')}</p>
  <Field
    label={t('typeRecovery')}
    bind:value={typed}
    required
    maxlength={2000}
    autocomplete="off"
    autocapitalize="characters"
    spellcheck="false"
  >
    <Button type="submit">{t('restore')}</Button>
  </Field>
  {#if player && typed}<p>{t('replaces', player)}</p>{/if}
  <Problem text={restoring.error} />
</form>
