<!-- @component A player's initial on a colour that follows from the name. Decorative: show the name beside it. -->
<script lang="ts">
  import Bot from '@lucide/svelte/icons/bot';
  import { initial } from '../lib/names';

  interface Props {
    name: string;
    bot?: boolean;
    away?: boolean;
    /** Any CSS length. */
    size?: string;
  }

  const { name, bot = false, away = false, size = '2.5rem' }: Props = $props();

  const COLOURS = ['#93cdea', '#f7b2bd', '#c9e6a0', '#f9c98a', '#cdb9f2', '#8fe0cf', '#f2e28c', '#e9b3e3'];
  const hash = $derived([...name].reduce((sum, letter) => (sum * 31 + letter.codePointAt(0)!) % 9973, 0));
</script>

<span
  aria-hidden="true"
  class={{ away }}
  data-initial={bot ? '' : initial(name)}
  style:--size={size}
  style:--colour={COLOURS[hash % COLOURS.length]}
>
  {#if bot}<Bot size="1.3em" />{/if}
</span>

<style>
  span {
    display: inline-flex;
    flex: none;
    align-items: center;
    justify-content: center;
    width: var(--size);
    height: var(--size);
    border-radius: 50%;
    background: var(--colour);
    color: var(--ink);
    font-size: calc(var(--size) * 0.46);
    font-weight: 750;
    line-height: 1;
  }
  span::after {
    content: attr(data-initial);
  }
  .away {
    background: #8fa39b;
  }
</style>
