<!-- @component What someone who knows the standard game needs to know before sitting down. -->
<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import type { Snippet } from 'svelte';
  import { t } from '../i18n/rulebook';
  import Button from '../ui/Button.svelte';
  import { standardPreset } from './presets.svelte';
  import { differences, type Rules } from './rules';
  import RulesDialog from './RulesDialog.svelte';
  import WithFamily from './WithFamily.svelte';
  import { fullGameName, standardName } from './words';

  /** Children are further buttons. */
  const { rules, children }: { rules: Rules; children?: Snippet } = $props();

  const standard = $derived(standardPreset(rules.game)?.rules);
  const changed = $derived(standard && differences(rules, standard));
  let reading = $state(false);
</script>

<section class="panel stack">
  <h2>{fullGameName(rules)}</h2>
  <WithFamily game={rules.game}>
    {#snippet children(family)}
      <p class="soft">
        {family.aim(rules)}
        {#if changed?.length === 0}{t('standard')}{/if}
      </p>
      {#if changed?.length}
        {const inOrder = $derived(family.optionGroups().flatMap((group) => group.options))}
        <h3>{t('differs', { game: standardName(rules.game) })}</h3>
        <ul>
          {#each inOrder.filter((option) => changed.includes(option)) as option (option)}
            <li>
              {family.sentence(option, rules)}
              {#if family.OptionList}<family.OptionList {option} {rules} />{/if}
            </li>
          {/each}
        </ul>
      {/if}
    {/snippet}
  </WithFamily>
  <div class="row fill">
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
</style>
