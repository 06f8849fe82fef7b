<!-- @component Shows what `load` brings, or why it failed, with a way to try again. -->
<script lang="ts" generics="Value">
  import type { Snippet } from 'svelte';
  import { t } from '../i18n/common';
  import { explain } from '../lib/explain';
  import Button from './Button.svelte';
  import Loading from './Loading.svelte';
  import Problem from './Problem.svelte';

  const { load, children }: { load: () => Promise<Value>; children?: Snippet<[Value]> } = $props();
  let promise = $derived(load());
</script>

{#await promise}
  <Loading />
{:then value}
  {@render children?.(value)}
{:catch failure}
  <Problem text={explain(failure)} />
  <div><Button onclick={() => (promise = load())}>{t('retry')}</Button></div>
{/await}
