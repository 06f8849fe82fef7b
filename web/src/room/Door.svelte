<!-- @component What someone without a seat meets at a table: an invitation, or why they cannot sit. -->
<script lang="ts">
  import type { TableInfo } from '../generated/protocol';
  import { formatList } from '../i18n';
  import { t as common } from '../i18n/common';
  import { t } from '../i18n/room';
  import { request } from '../lib/api';
  import { chosenName, ensurePlayer } from '../lib/session.svelte';
  import { Task } from '../lib/task.svelte';
  import { url } from '../lib/url';
  import RulesSummary from '../rules/RulesSummary.svelte';
  import { fullGameName } from '../rules/words';
  import DeadEnd from '../shell/DeadEnd.svelte';
  import Fan from '../shell/Fan.svelte';
  import NameField from '../shell/NameField.svelte';
  import Page from '../shell/Page.svelte';
  import Button from '../ui/Button.svelte';
  import Field from '../ui/Field.svelte';
  import Problem from '../ui/Problem.svelte';
  import { clockWords } from './words';

  const { info, onenter }: { info: TableInfo; onenter: (sit: boolean) => void } = $props();

  let name = $state(chosenName());
  let password = $state('');
  const entering = new Task();

  const names = $derived(formatList(info.names));
  /** A host who has not sat down may not have given a name yet. */
  const host = $derived(info.names.find((name) => name === info.host_name));
  const title = $derived(host ? t('invitedBy', { name: host }) : t('invited'));
  const obstacle = $derived(
    info.stage === 'finished'
      ? 'finished'
      : info.stage === 'playing'
        ? 'begun'
        : info.free_seats
          ? null
          : 'full',
  );

  function enter(sit: boolean, event: Event) {
    event.preventDefault();
    void entering.run(async () => {
      await ensurePlayer(sit || name.trim() ? name : undefined);
      if (info.needs_password) await request('POST', `tables/${info.code}/join`, { password });
      onenter(sit);
    });
  }
</script>

{#snippet passwordField()}
  {#if info.needs_password}
    <Field label={t('password')} type="password" autocomplete="off" bind:value={password} />
  {/if}
  <Problem text={entering.error} />
{/snippet}

{#if info.locked}
  <DeadEnd title={t('locked')} text={t('lockedText')}>
    <Button variant="primary" onclick={() => location.reload()}>{common('retry')}</Button>
    <Button href={url('new')}>{t('ownTable')}</Button>
  </DeadEnd>
{:else if obstacle}
  <DeadEnd title={t(obstacle)} text={t(`${obstacle}Text`)}>
    {#if names}<p class="names">{t('seatedNow', { names })}</p>{/if}
    <form class="stack" onsubmit={(event) => enter(false, event)}>
      {#if obstacle !== 'finished'}<NameField bind:value={name} />{/if}
      {@render passwordField()}
      <Button type="submit" variant="primary">
        {t(obstacle === 'finished' ? 'seeResult' : 'watchGame')}
      </Button>
    </form>
    <Button href={url('new')}>{t('ownTable')}</Button>
  </DeadEnd>
{:else}
  <Page {title} ownHeading width="narrow">
    <div class="stack welcome">
      <Fan cards={['Qs', 'Qh', 'Qc']} />
      <h1>{title}</h1>
      <p class="soft names">
        <b>{fullGameName(info.rules)}</b>
        {#if info.turn_seconds}<br />{t('clock')}: {clockWords(info.turn_seconds)}{/if}
        {#if names}<br />{t('seatedNow', { names })}{/if}
      </p>
    </div>
    <form class="panel stack" onsubmit={(event) => enter(true, event)}>
      <NameField bind:value={name} />
      {@render passwordField()}
      <Button type="submit" variant="primary" size="large">{t('sit')}</Button>
      <Button variant="quiet" size="small" onclick={(event: Event) => enter(false, event)}>
        {t('watch')}
      </Button>
    </form>
    <RulesSummary rules={info.rules} />
  </Page>
{/if}

<style>
  .welcome {
    --fan-card: clamp(3rem, 8.5vh, 5rem);
    gap: 0.375rem;
    text-align: center;
  }
  .names {
    overflow-wrap: anywhere;
  }
  form.panel {
    gap: 0.625rem;
  }
</style>
