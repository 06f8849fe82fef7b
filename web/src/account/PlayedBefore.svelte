<!-- @component For someone whom this browser does not know: a chat app and a home-screen app have their own cookies. -->
<script lang="ts">
  import { t } from '../i18n/common';
  import Button from '../ui/Button.svelte';
  import RestoreDialog from './RestoreDialog.svelte';

  let open = $state(false);
</script>

<Button variant="quiet" size="small" onclick={() => (open = true)}><u>{t('playedBefore')}</u></Button>
{#if open}<RestoreDialog onclose={() => (open = false)} />{/if}

<style>
  u {
    color: var(--gold);
    font-weight: 400;
    text-underline-offset: 0.18em;
  }
</style>
