<!-- @component Asks before something that cannot be undone, and stays open to say why if it fails. -->
<script lang="ts">
  import { t } from '../i18n/common';
  import { Task } from '../lib/task.svelte';
  import Button from './Button.svelte';
  import Dialog from './Dialog.svelte';
  import Problem from './Problem.svelte';

  interface Props {
    title: string;
    text: string;
    /** The words on the button that does it. */
    verb: string;
    act: () => Promise<unknown>;
    onclose: () => void;
  }

  const { title, text, verb, act, onclose }: Props = $props();
  const task = new Task();
</script>

<Dialog {title} {onclose}>
  <div class="stack">
    <p>{text}</p>
    <Problem text={task.error} />
  </div>
  {#snippet actions()}
    <Button onclick={onclose}>{t('cancel')}</Button>
    <Button variant="danger" onclick={() => task.run(() => act().then(onclose))}>{verb}</Button>
  {/snippet}
</Dialog>
