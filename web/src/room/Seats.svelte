<script lang="ts">
  import ArrowDown from '@lucide/svelte/icons/arrow-down';
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import LogOut from '@lucide/svelte/icons/log-out';
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import type { Command, Level, SeatInfo, TableMessage } from '../generated/protocol';
  import { t as common } from '../i18n/common';
  import { t } from '../i18n/room';
  import { seatRange } from '../rules/rules';
  import Avatar from '../ui/Avatar.svelte';
  import Button from '../ui/Button.svelte';
  import Select from '../ui/Select.svelte';
  import Tag from '../ui/Tag.svelte';
  import { levelOptions } from './levels';

  const { table, send }: { table: TableMessage; send: (command: Command) => void } = $props();

  let level = $state<Level>('steady');
  const taken = $derived(table.seats.flatMap((sitter, seat) => (sitter ? { seat, sitter } : [])));
  const free = $derived(table.seats.length - taken.length);
  let list: HTMLElement;

  function about(sitter: SeatInfo, seat: number): string {
    const { start_contract: number, start_score: count, games, wins } = sitter;
    return [
      seat === table.you && t('you'),
      sitter.host && t('host'),
      sitter.level && `${common('bot')} · ${common(`level.${sitter.level}`)}`,
      !sitter.connected && t('away'),
      number && number > 1 && t('startsOn', { number }),
      count && t('startsWith', { count }),
      games > 0 && t('tallyLine', { count: wins, games }),
    ]
      .filter(Boolean)
      .join(' · ');
  }

  /** Rows stay where they are and trade names, so the focus is sent after the player. */
  function move(row: number, to: number, direction: string) {
    const [from, other] = [taken[row], taken[to]];
    if (!from || !other) return;
    send({ type: 'swap_seats', seat: from.seat, with: other.seat });
    list.children[to]?.querySelector<HTMLElement>(direction)?.focus();
  }
</script>

<section class="panel stack">
  <div class="row">
    <h2>{t('seats')}</h2>
    {#if table.settings.locked}<Tag gold>{t('lockedTag')}</Tag>{/if}
    <span class="soft">
      {[
        free && t('freeSeats', { count: free }),
        table.spectators && t('watching', { count: table.spectators }),
      ]
        .filter(Boolean)
        .join(' · ')}
    </span>
  </div>
  <ol class="plain-list" aria-label={t('seats')} aria-live="polite" bind:this={list} hidden={!taken.length}>
    {#each taken as { seat, sitter }, row (row)}
      {const { name } = $derived(sitter)}
      <li>
        <Avatar {name} bot={sitter.bot} away={!sitter.connected} />
        <p><b><bdi>{name}</bdi></b><small class="soft">{about(sitter, seat)}</small></p>
        {#if table.you_host && taken.length > 1}
          <Button
            class="up"
            variant="quiet"
            size="small"
            icon={ArrowUp}
            aria-label={t('moveUp', { name })}
            aria-disabled={row === 0}
            onclick={() => move(row, row - 1, '.up')}
          />
          <Button
            class="down"
            variant="quiet"
            size="small"
            icon={ArrowDown}
            aria-label={t('moveDown', { name })}
            aria-disabled={row === taken.length - 1}
            onclick={() => move(row, row + 1, '.down')}
          />
        {/if}
        {#if seat === table.you}
          <Button
            variant="quiet"
            size="small"
            icon={LogOut}
            aria-label={t('stand')}
            onclick={() => send({ type: 'leave' })}
          />
        {:else if table.you_host}
          <Button
            variant="quiet"
            size="small"
            icon={X}
            aria-label={t('remove', { name })}
            onclick={() => send({ type: 'remove_seat', seat })}
          />
        {/if}
      </li>
    {/each}
  </ol>
  {#if table.you_host && free}
    <div class="bots">
      <Button icon={Plus} onclick={() => send({ type: 'add_bot', level })}>{t('addBot')}</Button>
      <Select
        label={common('level')}
        hideLabel
        options={levelOptions()}
        value={level}
        onchange={(value) => (level = value)}
      />
    </div>
  {:else if table.you_host && taken.length < seatRange(table.rules).max}
    <Button icon={Plus} onclick={() => send({ type: 'configure', seats: taken.length + 1 })}>
      {t('addSeat')}
    </Button>
  {/if}
</section>

<style>
  .row > .soft {
    margin-left: auto;
  }
  li {
    display: flex;
    align-items: center;
    padding-block: 0.4rem;
  }
  li + li {
    border-top: 1px solid var(--line);
  }
  p {
    flex: 1;
    margin-left: 0.625rem;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }
  small {
    display: block;
    font-size: 0.875rem;
  }
  .bots {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: 0.5rem;
  }
</style>
