<!-- @component The chat during a game: beside the table where there is room, and over it elsewhere. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { MediaQuery } from 'svelte/reactivity';
  import type { TableConnection } from '../connection/table.svelte';
  import { t } from '../i18n/chat';
  import { t as common } from '../i18n/common';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Chat from './Chat.svelte';

  const { connection, onclose }: { connection: TableConnection; onclose: () => void } = $props();

  const roomy = new MediaQuery('min-width: 76rem');

  function takeFocus(panel: HTMLElement) {
    const opener = document.activeElement as HTMLElement | null;
    panel.querySelector('input')?.focus();
    return () => opener?.focus();
  }
</script>

{#if roomy.current}
  <aside aria-label={t('chat')} {@attach takeFocus}>
    <div>
      <h2>{t('chat')}</h2>
      <Button variant="quiet" icon={X} aria-label={common('close')} onclick={onclose} />
    </div>
    <Chat {connection} />
  </aside>
{:else}
  <Dialog title={t('chat')} {onclose}>
    <div style:--chat-height="32dvh"><Chat {connection} /></div>
  </Dialog>
{/if}

<style>
  aside {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    width: 19rem;
    padding: 0.25rem 0.75rem 0.75rem;
    border-left: 1px solid var(--line);
    background: var(--felt-900);
  }
  aside > div {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }
  h2 {
    font-size: 1.125rem;
  }
</style>
