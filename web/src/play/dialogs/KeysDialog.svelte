<script lang="ts">
  import { t as play } from '../../i18n/play';
  import { t } from '../../i18n/table';
  import { changeSettings, settings } from '../../lib/settings.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Toggle from '../../ui/Toggle.svelte';
  import type { Turn } from '../turn';

  const { turn, onclose }: { turn: Turn; onclose: () => void } = $props();

  const keys = $derived([
    ['← →', t('key_move')],
    [t('key_name_space'), t('key_select')],
    ['Esc', play('clear_selection')],
    ['⇧ ← →', t('key_arrange')],
    ['G', t('key_group')],
    ...[...turn.shortcuts, ...turn.buttons].map(({ key, label, help }) => [key.toUpperCase(), help ?? label]),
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
  <Toggle
    label={t('letter_keys')}
    checked={settings.letterKeys}
    onchange={(letterKeys) => changeSettings({ letterKeys })}
  />
</Dialog>

<style>
  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 0.5rem 1rem;
    margin-block: 0.75rem;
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
