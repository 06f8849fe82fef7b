<!-- @component Offers a recovery code to a player who has none. Each player is asked once in this browser. -->
<script lang="ts">
  import { t } from '../i18n/account';
  import { me } from '../lib/session.svelte';
  import { load, save } from '../lib/storage';
  import Recovery from './Recovery.svelte';

  const KEY = 'offered-recovery.v1';
  const player = me();
  const offering = player !== null && !player.has_recovery_code && load(KEY) !== player.id;
  if (offering) save(KEY, player.id);
</script>

{#if offering}<div><Recovery title={t('keepSafe')} /></div>{/if}

<style>
  div {
    margin-top: 0.75rem;
  }
  div :global(h2) {
    font-size: 1.0625rem;
  }
</style>
