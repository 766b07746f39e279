<!-- @component The frame of a screen that counts: a line of tabs, a line of controls, and then the results. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { title, header, pickers, children }: { title: string; header: Snippet; pickers: Snippet; children: Snippet } =
    $props();
</script>

<div class="frame">
  <h1 class="unseen">{title}</h1>
  <header class="spread">{@render header()}</header>
  <div class="pickers">{@render pickers()}</div>
  {@render children()}
</div>

<style>
  .frame {
    display: flex;
    flex-wrap: wrap;
    gap: 0.625rem 0.75rem;
    align-items: start;
    max-width: 100rem;
    margin-inline: auto;
    padding: 0.25rem 1.25rem 0.75rem;
  }

  /* Each part of a tab takes a line, but one of the class `beside-pickers` shares theirs where there is room. */
  .frame > :global(:not(.pickers, .beside-pickers, dialog, h1)) {
    flex: 1 1 100%;
    min-width: 0;
  }

  .frame > :global(.beside-pickers) {
    flex: 1 1 auto;
  }

  header {
    border-bottom: 1px solid var(--rule);
  }

  header > :global(.row > button) {
    min-height: 1.75rem;
    padding-block: 0;
  }

  .pickers {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem;
    align-items: end;
  }

  .pickers > :global(.field) {
    max-width: 10rem;
  }
</style>
