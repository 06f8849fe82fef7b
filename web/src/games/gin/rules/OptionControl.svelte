<script lang="ts">
  import LengthControl from '../../../rules/editor/LengthControl.svelte';
  import type { OptionControlProps } from '../../../rules/family';
  import { limitOf } from '../../../rules/rules';
  import NumberBox from '../../../ui/NumberBox.svelte';
  import Select from '../../../ui/Select.svelte';
  import { t } from './messages';
  import { choices } from './options';

  const { option, label, rules, facts, onchange }: OptionControlProps = $props();

  const USUAL_BIG_GIN = 31;
</script>

{#if option === 'length'}
  <LengthControl {label} length={rules.length} {facts} usualPoints={100} {onchange} />
{:else if option === 'gin_bonus' || option === 'undercut_bonus' || option === 'box_bonus'}
  <NumberBox {label} value={rules[option] ?? 0} {...limitOf(facts, option)} {onchange} />
{:else if option === 'big_gin'}
  <Select
    {label}
    options={[
      { value: false, label: t('choice.off') },
      { value: true, label: t('choice.on') },
    ]}
    value={rules.big_gin !== 'off'}
    onchange={(on) => onchange(on ? USUAL_BIG_GIN : 'off')}
  />
  {#if typeof rules.big_gin === 'number'}
    <NumberBox label={t('bigGinBonus')} value={rules.big_gin} {...limitOf(facts, option)} {onchange} />
  {/if}
{:else}
  <Select {label} options={choices(option, facts)} value={rules[option]} {onchange} />
{/if}
