<!-- @component Choosing a game: presets and kept rule sets first, and every option behind "House rules". -->
<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash-2';
  import { t } from '../../i18n/editor';
  import { explain } from '../../lib/explain';
  import Button from '../../ui/Button.svelte';
  import Confirm from '../../ui/Confirm.svelte';
  import Fold from '../../ui/Fold.svelte';
  import { toast } from '../../ui/toast.svelte';
  import { forgetRuleSet, keptRuleSets, type RuleSet } from '../kept.svelte';
  import { presets } from '../presets.svelte';
  import { differences } from '../rules';
  import WithFamily from '../WithFamily.svelte';
  import { aboutPreset, presetName } from '../words';
  import type { Draft } from './draft.svelte';
  import KeepRules from './KeepRules.svelte';
  import OptionEditor from './OptionEditor.svelte';

  const { draft }: { draft: Draft } = $props();

  const id = $props.id();
  const changes = $derived(differences(draft.rules, draft.preset.rules).length);
  let forgetting = $state<string>();

  function openKept(set: RuleSet, event: Event) {
    // The mark moves only once the server has read the rules.
    event.preventDefault();
    draft.open(set).catch((failure) => toast(explain(failure), 'bad'));
  }
</script>

<div class="games" role="radiogroup" aria-label={t('game')}>
  {#each keptRuleSets() as set (set.name)}
    {const chosen = $derived(draft.keptAs === set.name)}
    <div class={['game', { chosen }]}>
      <label>
        <input type="radio" name={id} checked={chosen} onclick={(event) => openKept(set, event)} />
        <b>{set.name}</b>
      </label>
      <Button
        variant="quiet"
        icon={Trash}
        aria-label={t('forget', set)}
        onclick={() => (forgetting = set.name)}
      />
    </div>
  {/each}
  {#each presets() as preset (preset.id)}
    {const chosen = $derived(!draft.keptAs && draft.preset.id === preset.id)}
    <div class={['game', { chosen }]}>
      <label>
        <input type="radio" name={id} checked={chosen} onchange={() => draft.choose(preset)} />
        <span><b>{presetName(preset)}</b><small class="soft">{aboutPreset(preset)}</small></span>
      </label>
    </div>
  {/each}
</div>

<Fold title={t('houseRules')} note={t('changes', { count: changes })}>
  <WithFamily game={draft.rules.game}>
    {#snippet children(family)}
      {#each family.optionGroups() as { title, options } (title)}
        <fieldset>
          <legend>{title}</legend>
          {#each options.filter((option) => option in draft.rules) as option (option)}
            <OptionEditor {option} {draft} {family} />
          {/each}
        </fieldset>
      {/each}
    {/snippet}
  </WithFamily>
</Fold>

<Fold title={t('keepTitle')}><KeepRules rules={draft.rules} bind:name={draft.name} /></Fold>

{#if forgetting !== undefined}
  {const name = $derived(forgetting)}
  <Confirm
    title={t('forget', { name })}
    text={t('forgetText')}
    verb={t('forgetVerb')}
    act={async () => forgetRuleSet(name)}
    onclose={() => (forgetting = undefined)}
  />
{/if}

<style>
  .games {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 18rem), 1fr));
    gap: 0.5rem;
  }
  .game {
    display: flex;
    align-items: center;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--panel);
  }
  .chosen {
    border-color: var(--gold);
    box-shadow: inset 0 0 0 1px var(--gold);
  }
  label {
    display: flex;
    flex: 1;
    align-items: center;
    align-self: stretch;
    gap: 0.75rem;
    padding: 0.625rem 0.875rem;
    overflow-wrap: anywhere;
    cursor: pointer;
  }
  input {
    flex: none;
    width: 1.25rem;
    height: 1.25rem;
    margin: 0;
    border: 2px solid var(--line-strong);
    border-radius: 50%;
    appearance: none;
  }
  input:checked {
    border: 0.375rem solid var(--gold);
  }
  small {
    display: block;
    font-size: 0.875rem;
    line-height: 1.25;
  }
  fieldset {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 17rem), 1fr));
    gap: 1.125rem 1.5rem;
    min-width: 0;
    margin: 0;
    padding: 0.625rem 0 0.75rem;
    border: 0;
    border-top: 1px solid var(--line);
  }
  legend {
    padding: 0 0.75rem 0 0;
    color: var(--gold);
    font-weight: 750;
  }
</style>
