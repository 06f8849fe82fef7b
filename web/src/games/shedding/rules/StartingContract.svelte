<script lang="ts">
  import { range } from '../../../lib/range';
  import type { HeadStartProps } from '../../../rules/family';
  import Select from '../../../ui/Select.svelte';

  const { table, seat, label, onchange }: HeadStartProps = $props();

  const numbers = $derived(range(1, table.rules.contracts?.length ?? 0));
</script>

<Select
  {label}
  hideLabel
  options={numbers.map((value) => ({ value, label: String(value) }))}
  value={table.seats[seat]?.start_contract ?? 1}
  onchange={(contract) => onchange({ seat, contract })}
/>
