<script lang="ts">
  import type { Snippet } from 'svelte';

  let { title, lead, actions, children }: { title: string; lead: string; actions?: Snippet; children: Snippet } =
    $props();
</script>

<div class="screen">
  <header class="spread">
    <div>
      <h1>{title}</h1>
      <p>{lead}</p>
    </div>
    {@render actions?.()}
  </header>
  {@render children()}
</div>

<style>
  .screen {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1.75rem;
    max-width: 68rem;
    margin-inline: auto;
    padding: 2.25rem clamp(1.25rem, 3vw, 2.5rem) 4rem;
  }

  header {
    flex-wrap: wrap;
  }

  header > :first-child {
    flex: 1 1 18rem;
  }

  /* A menu is as wide as its longest name. */
  header > :global(:not(:first-child)) {
    max-width: 45%;
  }

  p {
    margin-top: 0.25rem;
    color: var(--ink-soft);
  }
</style>
