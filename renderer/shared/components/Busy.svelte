<script lang="ts">
  import { common } from '../language.ts';

  let { label, fraction }: { label?: string; fraction?: number } = $props();
</script>

<p role="status">
  {label ?? common.loading}
  {#if fraction !== undefined}<progress value={fraction} aria-label={label ?? common.loading}></progress>{/if}
</p>

<style>
  p {
    display: flex;
    gap: 0.625rem;
    align-items: center;
    justify-content: center;
    padding: 2rem;
    color: var(--ink-soft);
  }

  progress {
    width: 10rem;
  }

  p::before {
    width: 1rem;
    height: 1rem;
    border: 2px solid var(--rule);
    border-top-color: var(--accent);
    border-radius: 50%;
    animation: turn 0.9s linear infinite;
    content: '';
  }

  @keyframes turn {
    to {
      rotate: 1turn;
    }
  }
</style>
