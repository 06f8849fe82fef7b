<!-- @component The chart of a game, once there is a course to show. -->
<script lang="ts">
  import type { HandScore, RuleOptions } from '../generated/protocol';
  import { t } from '../i18n/history';
  import { contractRace, pointRace } from './race';
  import RaceChart from './RaceChart.svelte';

  const { rules, names, sheet }: { rules: RuleOptions; names: string[]; sheet: HandScore[] } = $props();
</script>

{#if sheet.length > 1 && rules.progress === 'individual'}
  <RaceChart
    caption={t('raceContracts')}
    {names}
    lines={contractRace(sheet)}
    goal={rules.contracts?.length}
  />
{:else if sheet.length > 1}
  <RaceChart caption={t('racePoints')} {names} lines={pointRace(sheet)} />
{/if}
