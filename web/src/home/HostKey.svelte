<script lang="ts">
  import { t } from '../i18n/home';
  import { boot } from '../lib/boot';
  import Field from '../ui/Field.svelte';
  import { hostKey } from './make.svelte';
</script>

{#if boot.host_key_required}
  <Field
    label={t('hostKey')}
    hint={t('hostKeyHint')}
    type="password"
    autocomplete="off"
    bind:value={hostKey.typed}
  />
{/if}
