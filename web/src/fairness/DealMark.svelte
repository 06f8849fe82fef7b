<!-- @component How a finished hand fared in this browser's check. Nothing for a hand that it did not see. -->
<script lang="ts">
  import ShieldAlert from '@lucide/svelte/icons/shield-alert';
  import ShieldCheck from '@lucide/svelte/icons/shield-check';
  import Shield from '@lucide/svelte/icons/shield';
  import { t } from '../i18n/fairness';
  import Button from '../ui/Button.svelte';
  import DealDialog from './DealDialog.svelte';
  import { noteOf } from './notes.svelte';
  import { isFault } from './witness';

  /** `about` says which hands the mark stands for, where it stands for more than this one. */
  const { game, hand, about }: { game: string; hand: number; about?: string } = $props();

  const note = $derived(noteOf(game));
  const verdict = $derived(note?.verdicts[hand]);
  let open = $state(false);
</script>

{#if note && verdict}
  {#if isFault(verdict)}
    <Button variant="danger" icon={ShieldAlert} onclick={() => (open = true)}>{t('failed')} {about}</Button>
  {:else}
    <Button
      variant="quiet"
      size="small"
      icon={verdict === 'checked' ? ShieldCheck : Shield}
      onclick={() => (open = true)}
    >
      <span class="soft">{t(verdict)} {about}</span>
    </Button>
  {/if}
  {#if open}<DealDialog {note} {verdict} onclose={() => (open = false)} />{/if}
{/if}
