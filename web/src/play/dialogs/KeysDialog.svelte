<script lang="ts">
  import { t } from '../../i18n/table';
  import Dialog from '../../ui/Dialog.svelte';

  const { onclose }: { onclose: () => void } = $props();

  const keys = $derived([
    ['← →', t('key_move')],
    [t('key_name_space'), t('key_select')],
    ['Esc', t('key_clear')],
    ['⇧ ← →', t('key_arrange')],
    ['G', t('key_group')],
    ['S', t('key_stock')],
    ['T', t('key_take')],
    ['L', t('key_lay')],
    ['D', t('key_discard')],
    ['U', t('key_undo')],
    ['H', t('key_hint')],
    ['B / P', t('key_buy')],
  ]);
</script>

<Dialog title={t('keys')} {onclose}>
  <p class="soft">{t('keys_intro')}</p>
  <dl>
    {#each keys as [key, meaning] (key)}
      <dt><kbd>{key}</kbd></dt>
      <dd>{meaning}</dd>
    {/each}
  </dl>
</Dialog>

<style>
  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 0.5rem 1rem;
    margin-top: 0.75rem;
  }
  kbd {
    padding: 0.1em 0.5em;
    border: 1px solid var(--line-strong);
    border-radius: 0.3em;
    background: var(--raised);
    font: inherit;
    white-space: nowrap;
  }
</style>
