<script lang="ts">
  import { common } from '../language.ts';
  import IconButton from './IconButton.svelte';

  let { offset = $bindable(), size, total }: { offset: number; size: number; total: number } = $props();

  // The list may have shrunk.
  $effect(() => {
    if (offset > 0 && offset >= total) offset = 0;
  });
</script>

{#if total > size}
  <div class="row">
    <IconButton icon="previous" label={common.previousPage} disabled={offset === 0} onclick={() => (offset -= size)} />
    <span class="note number">{common.range(offset + 1, Math.min(offset + size, total), total)}</span>
    <IconButton
      icon="next"
      label={common.nextPage}
      disabled={offset + size >= total}
      onclick={() => (offset += size)}
    />
  </div>
{/if}

<style>
  .row {
    justify-content: center;
  }
</style>
