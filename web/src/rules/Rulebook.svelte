<script lang="ts">
  import Meld from '../cards/Meld.svelte';
  import { t } from '../i18n/rulebook';
  import Tag from '../ui/Tag.svelte';
  import type { FamilyRules } from './family';
  import { standardPreset } from './presets.svelte';
  import type { Rules } from './rules';

  const { rules, family, heading }: { rules: Rules; family: FamilyRules; heading: 'h2' | 'h3' } = $props();

  const chapters = $derived(family.chapters(rules, standardPreset(rules.game)?.rules ?? rules));
</script>

<!-- Nothing in here changes without being made anew, so a page translator may have it. -->
{#key JSON.stringify([rules, chapters])}
  <div class="book" translate="yes">
    {#each chapters as chapter (chapter.heading)}
      <section>
        <svelte:element this={heading} class="heading">{chapter.heading}</svelte:element>
        {#each chapter.lines as { text, mark, option, example } (text)}
          <div class={['line', { example }]}>
            <p>
              {#if mark === 'house'}<Tag gold>{t('house')}</Tag>{/if}
              {text}{#if mark === 'ruling'}&nbsp;<span class="dagger" role="img" aria-label={t('ruling')}>
                  †
                </span>{/if}
            </p>
            {#if example}<Meld {...example} />{/if}
            {#if option && family.OptionList}<family.OptionList {option} {rules} />{/if}
          </div>
        {/each}
      </section>
    {/each}
    <p class="soft note"><span class="dagger">†</span> {t('rulingNote')}</p>
  </div>
{/key}

<style>
  .book {
    --meld-card: 2.75rem;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1.5rem;
    overflow-wrap: anywhere;
    line-height: 1.5;
  }
  .heading {
    color: var(--gold);
    font-size: 1.125rem;
  }
  .line {
    margin-top: 0.55rem;
  }
  .example {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.25rem 1rem;
  }
  .example p {
    flex: 1 1 9rem;
  }
  .dagger {
    color: var(--gold);
    font-size: 0.8em;
    line-height: 1;
    vertical-align: 0.35em;
  }
  .note {
    padding-top: 1rem;
    border-top: 1px solid var(--line);
  }
</style>
