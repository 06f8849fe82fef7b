<!-- @component Shows its children once a game's family has arrived, or why it has not. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { GameKind } from '../generated/protocol';
  import Fetched from '../ui/Fetched.svelte';
  import { familyRules, loadFamilyRules } from './families.svelte';
  import type { FamilyRules } from './family';

  const { game, children }: { game: GameKind; children: Snippet<[FamilyRules]> } = $props();

  const family = $derived(familyRules(game));
</script>

{#if family}
  {@render children(family)}
{:else}
  <Fetched load={() => loadFamilyRules(game)} />
{/if}
