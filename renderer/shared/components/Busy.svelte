<script lang="ts">
  import { common } from '../language.ts';

  let { label }: { label?: string } = $props();
</script>

<p role="status">{label ?? common.loading}</p>

<style>
  p {
    display: flex;
    gap: 0.625rem;
    align-items: center;
    justify-content: center;
    padding: 2rem;
    color: var(--ink-soft);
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
