<!-- @component The switch that opens a game to anyone with its link. Only the game's players may use it. -->
<script lang="ts">
  import { t } from '../i18n/history';
  import { request } from '../lib/api';
  import { Task } from '../lib/task.svelte';
  import Problem from '../ui/Problem.svelte';
  import Toggle from '../ui/Toggle.svelte';

  let { game, shared = $bindable() }: { game: string; shared: boolean } = $props();

  const sharing = new Task();

  async function share(on: boolean) {
    await request(on ? 'PUT' : 'DELETE', `games/${game}/share`);
    shared = on;
  }
</script>

<Toggle
  label={t('share')}
  hint={t('shareHint')}
  checked={shared}
  onchange={(on) => sharing.run(() => share(on))}
/>
<Problem text={sharing.error} />
