<script lang="ts">
  import { t } from '../i18n/history';
  import { url } from '../lib/url';
  import Fan from '../shell/Fan.svelte';
  import Button from '../ui/Button.svelte';

  const { title, text }: { title: string; text: string } = $props();
</script>

<div class="stack">
  <Fan cards={[null, null, null]} />
  <h2>{title}</h2>
  <p class="soft">{text}</p>
  <p><Button variant="primary" href={url('./')}>{t('playOne')}</Button></p>
</div>

<style>
  div {
    padding-top: 1.5rem;
    text-align: center;
  }
</style>
