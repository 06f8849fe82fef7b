<!-- @component Tells a browser that it has lost its player. Nothing for any other. -->
<script lang="ts">
  import { t } from '../i18n/common';
  import { forgetPlayer, signedOutName } from '../lib/session.svelte';
  import Button from '../ui/Button.svelte';
  import RestoreDialog from './RestoreDialog.svelte';

  const name = $derived(signedOutName());
  let restoring = $state(false);
</script>

{#if name !== null}
  <div class="panel notable stack">
    <p role="status">{t('signedOut', { name })}</p>
    <div class="row fill">
      <Button onclick={() => (restoring = true)}>{t('signInAgain')}</Button>
      <Button onclick={forgetPlayer}>{t('carryOnAsNew')}</Button>
    </div>
  </div>
{/if}
{#if restoring}<RestoreDialog onclose={() => (restoring = false)} />{/if}
