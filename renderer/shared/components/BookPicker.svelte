<script lang="ts">
  import { common } from '../language.ts';
  import { workspace } from '../state/index.ts';

  let { bookId = $bindable() }: { bookId: number | undefined } = $props();
</script>

<label class="field">
  <span>{common.book}</span>
  <select bind:value={bookId}>
    {#each workspace.books as { id, name } (id)}<option value={id}>{name}</option>{/each}
  </select>
</label>

<style>
  label {
    max-width: 14rem;
  }
</style>
