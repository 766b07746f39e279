<script lang="ts">
  import type { Book } from '../../../main/contract/books.ts';
  import { BookPicker, common, ExportDialog, Icon, ModelPicker, view } from '../../shared/index.ts';
  import FindBox from './FindBox.svelte';
  import { t } from './messages.ts';

  let { book, onpaste }: { book: Book; onpaste: () => void } = $props();
  let exporting = $state(false);
</script>

<div class="toolbar">
  <div class="pickers">
    <BookPicker bind:bookId={() => book.id, (id) => view.chooseBook(id)} />
    <ModelPicker />
  </div>
  {#key book.id}<FindBox bookId={book.id} />{/key}
  <button onclick={onpaste}>{t.paste}</button>
  <button class="primary" onclick={() => (exporting = true)}><Icon name="save" size={16} />{common.export}</button>
</div>

{#if exporting}<ExportDialog {book} onclose={() => (exporting = false)} />{/if}

<style>
  .toolbar {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem;
    align-items: end;
    padding: 0.75rem 1.25rem 0.875rem;
    border-bottom: 1px solid var(--rule);
  }

  .pickers {
    display: grid;
    flex: 1 1 20rem;
    grid-template-columns: minmax(0, 12.5rem) minmax(0, 11rem) minmax(0, 7rem);
    gap: 0.75rem;
  }
</style>
