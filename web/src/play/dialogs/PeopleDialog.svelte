<!-- @component Who is at the table, what can be done about each seat, and the host's switches. -->
<script lang="ts">
  import type { Command, SeatInfo, TableChanges } from '../../generated/protocol';
  import { t } from '../../i18n/table';
  import Avatar from '../../ui/Avatar.svelte';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { toast } from '../../ui/toast.svelte';
  import Toggle from '../../ui/Toggle.svelte';
  import type { OwnSeat } from '../seat.svelte';
  import { refusalWords } from '../words/refusals';

  const { seat, order, onclose }: { seat: OwnSeat; order: (command: Command) => void; onclose: () => void } =
    $props();

  const { table, view, index } = $derived(seat);

  function notes(one: SeatInfo, at: number): string {
    const all = [
      at === index && t('note_you'),
      one.bot && t('note_bot'),
      one.host && t('note_host'),
      at === view.dealer && t('note_dealer'),
      !one.connected && t('note_away'),
      one.stand_in && t('note_stand_in'),
    ];
    return all.filter(Boolean).join(' · ');
  }

  function remedy(one: SeatInfo, at: number): [label: string, command: Command] | null {
    if (one.bot || view.phase === 'game_over') return null;
    if (at === index)
      return one.stand_in
        ? [t('take_back'), { type: 'take_back' }]
        : [t('let_bot_play'), { type: 'stand_in', seat: at }];
    if (one.connected) return null;
    if (!one.stand_in && (index !== null || table.you_host))
      return [t('let_bot_play'), { type: 'stand_in', seat: at }];
    return index === null ? [t('ask_for_seat'), { type: 'ask_seat', seat: at }] : null;
  }

  async function configure(changes: TableChanges) {
    const answer = await seat.connection.send({ type: 'configure', ...changes });
    if (answer.type === 'refused') toast(refusalWords(answer), 'bad');
  }
</script>

<Dialog title={t('people')} {onclose}>
  <div class="stack">
    <ul class="plain-list">
      {#each table.seats as one, at (at)}
        {#if one}
          {const action = $derived(remedy(one, at))}
          <li>
            <Avatar name={one.name} bot={one.bot} away={!one.connected} size="2rem" />
            <div>
              <strong><bdi>{one.name}</bdi></strong>
              <p class="soft">{notes(one, at)}</p>
            </div>
            {#if action}<Button size="small" onclick={() => order(action[1])}>{action[0]}</Button>{/if}
          </li>
        {/if}
      {/each}
    </ul>
    {#if table.spectators}<p class="soft">{t('spectators', { count: table.spectators })}</p>{/if}
    {#if table.you_host}
      <Toggle
        label={t('allow_hints')}
        checked={table.settings.hints}
        onchange={(hints) => configure({ hints })}
      />
      <Toggle
        label={t('lock')}
        hint={t('lock_hint')}
        checked={table.settings.locked}
        onchange={(locked) => configure({ locked })}
      />
    {/if}
  </div>
</Dialog>

<style>
  li {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) fit-content(45%);
    align-items: center;
    gap: 0.625rem;
    min-height: 3.25rem;
    padding-block: 0.25rem;
    border-bottom: 1px solid var(--line);
    line-height: 1.2;
  }
  li div {
    overflow-wrap: anywhere;
  }
  li p {
    font-size: 0.875rem;
  }
</style>
