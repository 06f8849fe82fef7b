<script lang="ts">
  import { t } from '../i18n/home';
  import { explain } from '../lib/explain';
  import { place } from '../lib/router.svelte';
  import { Draft } from '../rules/editor/draft.svelte';
  import { readRuleSetLink } from '../rules/kept.svelte';
  import { loadPresets } from '../rules/presets.svelte';
  import RulesSummary from '../rules/RulesSummary.svelte';
  import Page from '../shell/Page.svelte';
  import Fetched from '../ui/Fetched.svelte';
  import Problem from '../ui/Problem.svelte';
  import NewTableForm from './NewTableForm.svelte';

  const { query, fragment } = place();

  async function firstDraft() {
    const presets = await loadPresets();
    const { rules, facts } = presets.find((preset) => preset.id === query.get('preset')) ?? presets[0]!;
    const draft = new Draft(rules, facts);
    try {
      const linked = readRuleSetLink(fragment);
      if (linked) await draft.open(linked);
      return { draft, linked: linked && { name: linked.name, rules: draft.rules } };
    } catch (failure) {
      return { draft, failure };
    }
  }
</script>

<Page title={t('newTable')}>
  <Fetched load={firstDraft}>
    {#snippet children({ draft, linked, failure })}
      {#if failure}<Problem text="{t('brokenLink')} {explain(failure)}" />{/if}
      {#if linked}
        <p>
          {#if linked.name}<b>{linked.name}.</b>{/if}
          {t('sharedRules')}
        </p>
        <RulesSummary rules={linked.rules} />
      {/if}
      <NewTableForm {draft} listed={query.has('public')} />
    {/snippet}
  </Fetched>
</Page>
