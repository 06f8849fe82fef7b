<!-- @component A page that says why someone cannot go on here, and offers them other ways. Children come first among those. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../i18n/common';
  import { url } from '../lib/url';
  import Button from '../ui/Button.svelte';
  import Fan from './Fan.svelte';
  import Page from './Page.svelte';

  const { title, text, children }: { title: string; text: string; children?: Snippet } = $props();
</script>

<Page {title} ownHeading width="narrow">
  <div class="stack">
    <Fan cards={[null, null, 'JK']} />
    <h1>{title}</h1>
    <p class="soft">{text}</p>
    {@render children?.()}
    <Button variant={children ? 'quiet' : 'primary'} href={url('./')}>{t('home')}</Button>
  </div>
</Page>

<style>
  div {
    padding-top: clamp(0rem, 5vh - 1.5rem, 3rem);
    text-align: center;
  }
  p {
    overflow-wrap: anywhere;
  }
</style>
