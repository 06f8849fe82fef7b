<!-- @component The button for a command. While it is greyed, it says why. -->
<script lang="ts">
  import Button from '../ui/Button.svelte';
  import type { OwnSeat } from './seat.svelte';
  import type { Command } from './turn';

  const { seat, command, size }: { seat: OwnSeat; command: Command; size?: 'small' } = $props();
  const id = $props.id();

  const why = $derived(seat.whyNot(command));
</script>

<Button
  {size}
  class={{ roomy: command.wide }}
  variant={command.primary && !why ? 'primary' : 'plain'}
  aria-disabled={!!why}
  aria-describedby={why ? id : undefined}
  title={why}
  onclick={() => seat.run(command)}
>
  {command.label}
</Button>
<span {id} hidden>{why}</span>
