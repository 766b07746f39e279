<script lang="ts">
  import type { Book } from '../../../main/contract/books.ts';
  import { common, drops, Empty, Icon, Screen, workspace } from '../../shared/index.ts';
  import AdaptDialog from './adapt/AdaptDialog.svelte';
  import { arrivals } from './arrivals.svelte.ts';
  import BookRow from './BookRow.svelte';
  import { t } from './messages.ts';
  import Models from './Models.svelte';
  import RemovedBooks from './removed/RemovedBooks.svelte';

  const ticked: Record<number, boolean> = $state({});
  const selected = $derived(workspace.books.filter(({ id }) => ticked[id]));
  let adapting: Book[] | undefined = $state.raw();
</script>

<Screen title={common.library} lead={t.lead}>
  {#if workspace.books.length === 0}
    <Empty icon="drop" title={t.emptyTitle} hint={t.emptyHint}>
      <button class="primary" disabled={drops.receiving.busy} onclick={arrivals.choose}>{common.chooseFiles}</button>
      <button onclick={arrivals.offerSample}>{t.trySample}</button>
    </Empty>
  {:else}
    <section class="stack">
      <div class="spread">
        <h2>{t.books}</h2>
        {#if workspace.books.length > 2 && selected.length < workspace.books.length}
          <button class="quiet" onclick={() => workspace.books.forEach(({ id }) => (ticked[id] = true))}>
            {t.selectAll}
          </button>
        {/if}
        {#if selected.length > 1}
          <button class="primary" onclick={() => (adapting = selected)}>{t.adaptTogether(selected.length)}</button>
        {/if}
        <button disabled={drops.receiving.busy} onclick={arrivals.choose}>
          <Icon name="add" size={16} />{t.addBooks}
        </button>
      </div>
      <ul class="list">
        {#each workspace.books as book (book.id)}
          <BookRow {book} bind:ticked={ticked[book.id]} onadapt={() => (adapting = [book])} />
        {/each}
      </ul>
    </section>
  {/if}
  <RemovedBooks />
  <Models />
</Screen>

{#if adapting}<AdaptDialog books={adapting} onclose={() => (adapting = undefined)} />{/if}
