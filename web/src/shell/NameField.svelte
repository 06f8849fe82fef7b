<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../i18n/common';
  import Field from '../ui/Field.svelte';

  let {
    value = $bindable(),
    label,
    children,
  }: { value: string; label?: string; children?: Snippet } = $props();
</script>

<Field
  label={label ?? t('yourName')}
  bind:value
  autocomplete="nickname"
  autocapitalize="words"
  spellcheck="false"
  {children}
/>
