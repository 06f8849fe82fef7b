<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import { t } from '../i18n/fairness';
  import { apiUrl } from '../lib/api';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Problem from '../ui/Problem.svelte';
  import { isFault, type Note, type Verdict } from './witness';

  const { note, verdict, onclose }: { note: Note; verdict: Verdict; onclose: () => void } = $props();
</script>

<Dialog title={t(isFault(verdict) ? 'failed' : verdict)} {onclose}>
  <div class="stack">
    {#if isFault(verdict)}
      <Problem text={t(`fault.${verdict}`)} />
      <p>{t('advice')}</p>
    {:else}
      <p>{t(`about.${verdict}`)}</p>
    {/if}
    <details open={isFault(verdict)}>
      <summary>{t('details')}</summary>
      <dl>
        <dt>{t('commitment')}</dt>
        <dd><code>{note.pledge.commitment}</code></dd>
        <dt>{t('entropy')}</dt>
        <dd><code>{note.pledge.entropy.join(',')}</code></dd>
      </dl>
      <Button icon={Download} href={apiUrl(`games/${note.game}/record`)} download="rummy-{note.game}.json">
        {t('record')}
      </Button>
    </details>
  </div>
</Dialog>

<style>
  summary {
    padding-block: 0.5rem;
    font-weight: 600;
    cursor: pointer;
  }
  dt {
    color: var(--text-soft);
    font-size: 0.875rem;
  }
  dd {
    margin-bottom: 0.75rem;
    overflow-wrap: anywhere;
  }
</style>
