<!-- @component A line of a list that leads somewhere. Children stand at its end. -->
<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import type { Snippet } from 'svelte';

  interface Props {
    href: string;
    title: string;
    details: string[];
    /** Draws the eye to it. */
    urgent?: boolean;
    children?: Snippet;
  }

  const { href, title, details, urgent = false, children }: Props = $props();
</script>

<li>
  <a {href} class={{ urgent }}>
    <span class="words">
      <b>{title}</b>{#each details as line, index (index)}<span class="soft">{line}</span>{/each}
    </span>
    <span class="end">{@render children?.()}</span>
    <ChevronRight size="1.25rem" color="var(--text-soft)" aria-hidden="true" />
  </a>
</li>

<style>
  li:not(:first-child) {
    margin-top: 0.375rem;
  }
  a {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    padding: 0.625rem 0.5rem 0.625rem 0.875rem;
    border: 1px solid transparent;
    border-radius: var(--radius);
    background: rgb(255 255 255 / 0.06);
    color: var(--text);
    text-decoration: none;
  }
  a:hover {
    border-color: var(--line-strong);
  }
  a.urgent {
    border-color: var(--gold);
  }
  .words {
    display: grid;
    flex: 1;
    overflow-wrap: anywhere;
  }
  .soft {
    font-size: 0.9375rem;
    line-height: 1.25;
  }
  .end {
    display: grid;
    justify-items: end;
    gap: 0.125rem;
  }
</style>
