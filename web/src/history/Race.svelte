<!-- @component The chart of a game, once there is a course to show. -->
<script lang="ts">
  import type { HandScore } from '../generated/protocol';
  import { t } from '../i18n/history';
  import { familyRules } from '../rules/families.svelte';
  import type { Rules } from '../rules/rules';
  import { pointRace } from './race';
  import RaceChart from './RaceChart.svelte';
  import { highOrLow } from './ranking';

  const { rules, names, sheet }: { rules: Rules; names: string[]; sheet: HandScore[] } = $props();

  const family = $derived(familyRules(rules.game));
  const ofPoints = $derived({
    caption: `${t('racePoints')}. ${highOrLow(rules.game)}`,
    lines: pointRace(sheet),
  });
</script>

{#if family && sheet.length > 1}
  <RaceChart {names} {...family.sheet.race?.(rules, sheet) ?? ofPoints} />
{/if}
