<script lang="ts">
  import { t } from '../i18n/common';

  const { text }: { text?: string } = $props();
</script>

<p role="status"><span class="ring"></span>{text ?? t('loading')}</p>

<style>
  /* It stays unseen at first, so that a quick answer does not flash it. */
  p {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.75rem;
    padding: 3rem 1rem;
    color: var(--text-soft);
    animation: appear 0.3s step-end;
  }
  .ring {
    width: 1.25rem;
    height: 1.25rem;
    border: 3px solid var(--line);
    border-top-color: var(--gold);
    border-radius: 50%;
    animation: spin 0.9s linear infinite;
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
  @keyframes spin {
    to {
      transform: rotate(1turn);
    }
  }
</style>
