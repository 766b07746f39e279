<script lang="ts">
  import { untrack } from 'svelte';
  import type { Book } from '../../../main/contract/books.ts';
  import {
    common,
    drops,
    Empty,
    findingMessages,
    Icon,
    MANY_BOOKS as PAGE,
    namedLike,
    Pager,
    Screen,
    view,
    workspace,
  } from '../../shared/index.ts';
  import AdaptDialog from './adapt/AdaptDialog.svelte';
  import { arrivals } from './arrivals.svelte.ts';
  import BookRow from './BookRow.svelte';
  import { t } from './messages.ts';
  import Models from './Models.svelte';
  import RemovedBooks from './removed/RemovedBooks.svelte';

  let search = $state('');
  let offset = $state(0);
  const isLong = $derived(workspace.books.length > PAGE);
  const found = $derived(namedLike(workspace.books, isLong ? search : ''));
  const ticked: Record<number, boolean> = $state({});
  const selected = $derived(workspace.books.filter(({ id }) => ticked[id]));
  let adapting: Book[] | undefined = $state.raw();

  // The list opens at the book in use, which is the one that was added last until another is chosen.
  $effect(() => {
    const { bookId } = view;
    const at = untrack(() => found.findIndex(({ id }) => id === bookId));
    if (at >= 0) offset = at - (at % PAGE);
  });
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
        {#if isLong}
          <input
            type="search"
            bind:value={search}
            oninput={() => (offset = 0)}
            placeholder={findingMessages.findBook}
            aria-label={findingMessages.findBook}
          />
        {/if}
        {#if workspace.books.length > 2 && found.some(({ id }) => !ticked[id])}
          <button class="quiet" onclick={() => found.forEach(({ id }) => (ticked[id] = true))}>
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
      <ul class="list" hidden={found.length === 0}>
        {#each found.slice(offset, offset + PAGE) as book (book.id)}
          <BookRow {book} bind:ticked={ticked[book.id]} onadapt={() => (adapting = [book])} />
        {/each}
      </ul>
      {#if found.length === 0}<p class="note">{findingMessages.noBookFound}</p>{/if}
      <Pager bind:offset size={PAGE} total={found.length} />
    </section>
  {/if}
  <RemovedBooks />
  <Models />
</Screen>

{#if adapting}<AdaptDialog books={adapting} onclose={() => (adapting = undefined)} />{/if}
