<!-- @component A few controls that share the narrow line at the top of a panel. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { children }: { children: Snippet } = $props();
</script>

<div>{@render children()}</div>

<style>
  div {
    display: flex;
    gap: 0.25rem;
    font-size: 0.8125rem;
  }

  div > :global(select:not([hidden])) {
    flex: 1;
    width: 0;
    padding-inline: 0.25rem 0;
  }
</style>
