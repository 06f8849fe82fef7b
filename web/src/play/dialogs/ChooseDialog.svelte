<!-- @component Asks which of several readings of a play is meant, showing each as it would lie. -->
<script lang="ts">
  import Meld from '../../cards/Meld.svelte';
  import { meldName } from '../../cards/names';
  import { meaningsOf } from '../../cards/wilds';
  import { t } from '../../i18n/common';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import type { Option } from '../questions.svelte';

  interface Props {
    title: string;
    options: Option[];
    onanswer: (option: number | null) => void;
  }

  const { title, options, onanswer }: Props = $props();
</script>

<Dialog {title} onclose={() => onanswer(null)}>
  <div class="stack">
    {#each options as { words, melds }, index (index)}
      <button type="button" onclick={() => onanswer(index)}>
        <strong>{words}</strong>
        <span class="row">
          {#each melds as meld, nth (nth)}
            <span role="img" aria-label={meldName(meld.kind, meld.cards, meaningsOf(meld))}>
              <Meld cards={meld.cards} standsFor={meaningsOf(meld)} />
            </span>
          {/each}
        </span>
      </button>
    {/each}
  </div>
  {#snippet actions()}
    <!-- On a phone this lies over the button that opened the dialog, so a second tap plays nothing. -->
    <Button onclick={() => onanswer(null)}>{t('cancel')}</Button>
  {/snippet}
</Dialog>

<style>
  button {
    --meld-card: 3.25rem;
    display: grid;
    gap: 0.5rem;
    padding: 0.625rem 0.75rem 0.75rem;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    background: var(--raised);
    text-align: start;
    overflow-wrap: anywhere;
    cursor: pointer;
  }
  button:hover {
    border-color: var(--gold);
  }
</style>
