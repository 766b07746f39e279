<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon, { type IconName } from './Icon.svelte';

  let { icon, title, hint, children }: { icon: IconName; title: string; hint: string; children: Snippet } = $props();
</script>

<div class={['empty', { target: icon === 'drop' }]}>
  <Icon name={icon} size={36} />
  <h2>{title}</h2>
  <p>{hint}</p>
  <div class="row">{@render children()}</div>
</div>

<style>
  .empty {
    display: grid;
    gap: 0.625rem;
    justify-items: center;
    padding: 4.5rem 2rem;
    color: var(--ink-soft);
    text-align: center;
  }

  .target {
    border: 1.5px dashed var(--edge);
    border-radius: var(--radius-large);
  }

  h2 {
    color: var(--ink);
    font: 600 1.25rem var(--face-title);
  }

  p {
    max-width: 30rem;
    text-wrap: balance;
  }

  .row {
    margin-top: 0.75rem;
    color: var(--ink);
  }
</style>
