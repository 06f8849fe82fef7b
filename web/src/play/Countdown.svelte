<!-- @component The seconds left, in a ring. -->
<script lang="ts">
  import { t } from '../i18n/play';

  /** `endsAt` is by `performance.now()`. */
  const { endsAt, totalMs }: { endsAt: number; totalMs: number } = $props();

  let now = $state(performance.now());
  const left = $derived(Math.min(totalMs, Math.max(0, endsAt - now)));
  const seconds = $derived(Math.ceil(left / 1000));
  const shown = $derived(seconds < 100 ? seconds : t('minutes_short', { count: Math.ceil(seconds / 60) }));

  $effect(() => {
    const timer = setInterval(() => (now = performance.now()), 200);
    return () => clearInterval(timer);
  });
</script>

<span role="timer" aria-label={t('seconds_left', { count: seconds })} class={{ short: left < totalMs / 4 }}>
  <svg viewBox="0 0 36 36" aria-hidden="true">
    <circle cx="18" cy="18" r="16" opacity="0.25" />
    <circle
      cx="18"
      cy="18"
      r="16"
      pathLength="1"
      stroke-dasharray="{left / totalMs} 1"
      transform="rotate(-90 18 18)"
    />
  </svg>
  {shown}
</span>

<style>
  span {
    position: relative;
    display: grid;
    flex: none;
    place-items: center;
    width: 2.25rem;
    height: 2.25rem;
    color: var(--gold);
    font-size: 0.9375rem;
    font-weight: 750;
  }
  .short {
    color: var(--bad);
  }
  svg {
    position: absolute;
    inset: 0;
    fill: none;
    stroke: currentColor;
    stroke-width: 3.5;
  }
</style>
