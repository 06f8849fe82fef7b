<!-- @component What someone who knows the standard game needs to know before sitting down. -->
<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import type { Snippet } from 'svelte';
  import { t } from '../i18n/rulebook';
  import Button from '../ui/Button.svelte';
  import OptionList from './OptionList.svelte';
  import { standardRules } from './presets.svelte';
  import { differences, type Rules } from './rules';
  import RulesDialog from './RulesDialog.svelte';
  import { fullGameName, sentence } from './words';

  /** Children are further buttons. */
  const { rules, children }: { rules: Rules; children?: Snippet } = $props();

  const standard = $derived(standardRules(rules.game));
  const changed = $derived(standard && differences(rules, standard));
  let reading = $state(false);
</script>

<section class="panel stack">
  <h2>{fullGameName(rules)}</h2>
  <p class="soft">
    {t(rules.progress ? `aim.${rules.progress}` : 'aim.classic')}
    {#if changed?.length === 0}{t('standard')}{/if}
  </p>
  {#if changed?.length}
    <h3>{t('differs', { game: t(`preset.${rules.game}`) })}</h3>
    <ul>
      {#each changed as option (option)}
        <li>{sentence(option, rules)}<OptionList {option} {rules} /></li>
      {/each}
    </ul>
  {/if}
  <div class="row">
    <Button icon={BookOpen} onclick={() => (reading = true)}>{t('readAll')}</Button>
    {@render children?.()}
  </div>
</section>

{#if reading}<RulesDialog {rules} onclose={() => (reading = false)} />{/if}

<style>
  section {
    gap: 0.625rem;
  }
  h3 {
    color: var(--gold);
    font-size: 1rem;
  }
  ul {
    display: grid;
    gap: 0.5rem;
    margin: 0;
    padding-left: 1.1rem;
  }
  li::marker {
    color: var(--gold);
  }
  .row > :global(*) {
    flex-grow: 1;
  }
</style>
