<!-- @component What a replay of a stored game leads on to: its review, its table, and a link to this position. -->
<script lang="ts">
  import Armchair from '@lucide/svelte/icons/armchair';
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import GraduationCap from '@lucide/svelte/icons/graduation-cap';
  import Link from '@lucide/svelte/icons/link';
  import { MediaQuery } from 'svelte/reactivity';
  import type { GameDetail } from '../generated/protocol';
  import ShareGame from '../history/ShareGame.svelte';
  import { t as history } from '../i18n/history';
  import { t } from '../i18n/replay';
  import { publicUrl } from '../lib/boot';
  import { url } from '../lib/url';
  import { openReview } from '../review/open.svelte';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import ShareBox from '../ui/ShareBox.svelte';

  const { game, hand, link }: { game: GameDetail; hand: number; link: string } = $props();

  const roomy = new MediaQuery('min-width: 70em');
  let open = $state<'menu' | 'link' | null>(null);
  let shared = $derived(game.shared);

  function review() {
    open = null;
    openReview(game.id, hand);
  }
</script>

{#snippet buttons(variant: 'plain' | 'quiet')}
  {#if game.you !== null}
    <Button {variant} icon={GraduationCap} onclick={review}>{history('reviewHand', { number: hand })}</Button>
  {/if}
  {#if game.code}
    <Button {variant} icon={Armchair} href={url(`t/${game.code}`)}>{history('toTable')}</Button>
  {/if}
  <Button {variant} icon={Link} onclick={() => (open = 'link')}>{t('link')}</Button>
{/snippet}

{#if roomy.current}
  {@render buttons('quiet')}
{:else}
  <Button variant="quiet" icon={Ellipsis} aria-label={t('more')} onclick={() => (open = 'menu')} />
{/if}

{#if open === 'menu'}
  <Dialog title={t('replay')} onclose={() => (open = null)}>
    <div class="stack">{@render buttons('plain')}</div>
  </Dialog>
{:else if open === 'link'}
  <Dialog title={t('link')} onclose={() => (open = null)}>
    <div class="stack">
      <ShareBox text={publicUrl(link)} />
      {#if game.you !== null}<ShareGame game={game.id} bind:shared />{/if}
      {#if !shared}<p class="soft">{t('linkHint')}</p>{/if}
    </div>
  </Dialog>
{/if}
