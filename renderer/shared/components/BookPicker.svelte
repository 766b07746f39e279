<script lang="ts">
  import { common } from '../language.ts';
  import { workspace } from '../state/index.ts';
  import { MANY_BOOKS } from './finding.ts';
  import SearchPicker from './SearchPicker.svelte';

  let { bookId = $bindable() }: { bookId: number | undefined } = $props();
</script>

{#if workspace.books.length > MANY_BOOKS}
  <SearchPicker
    label={common.book}
    options={workspace.books.map(({ id, name }) => ({ id, name, isChosen: id === bookId }))}
    onpick={({ id }) => (bookId = id)}
  />
{:else}
  <label class="field">
    <span>{common.book}</span>
    <select bind:value={bookId}>
      {#each workspace.books as { id, name } (id)}<option value={id}>{name}</option>{/each}
    </select>
  </label>
{/if}

<style>
  label {
    max-width: 14rem;
  }
</style>
