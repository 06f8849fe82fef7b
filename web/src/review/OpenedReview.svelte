<!-- @component The review that `openReview` asked for. Its code is fetched on first use. -->
<script lang="ts">
  import { t } from '../i18n/common';
  import { toast } from '../ui/toast.svelte';
  import { closeReview, openedReview } from './open.svelte';

  const review = $derived(openedReview());

  function loadDialog() {
    return import('./ReviewDialog.svelte').catch(() => {
      closeReview();
      toast(t('pageFailedHint'), 'bad');
    });
  }
</script>

{#if review}
  {#await loadDialog() then loaded}
    {#if loaded}<loaded.default game={review.game} hand={review.hand} onclose={closeReview} />{/if}
  {/await}
{/if}
