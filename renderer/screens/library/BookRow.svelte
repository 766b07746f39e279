<script lang="ts">
  import { type Book, MAX_SURVEYED_CHARACTERS } from '../../../main/contract/books.ts';
  import {
    api,
    common,
    ContentsDialog,
    Dialog,
    ExportDialog,
    Menu,
    moment,
    view,
    workspace,
  } from '../../shared/index.ts';
  import CarryOverDialog from './editions/CarryOverDialog.svelte';
  import { t as editions } from './editions/messages.ts';
  import { t } from './messages.ts';
  import RenameDialog from './RenameDialog.svelte';

  let { book, ticked = $bindable(), onadapt }: { book: Book; ticked?: boolean; onadapt: () => void } = $props();
  let dialog: 'contents' | 'carry' | 'export' | 'rename' | 'remove' | undefined = $state();
  const models = $derived(workspace.models.filter(({ bookIds }) => bookIds.includes(book.id)).map(({ name }) => name));
  const adapted = $derived(models.length > 0);

  const hasEarlier = $derived([...workspace.books, ...workspace.removedBooks].some(({ id }) => id < book.id));
  /** Editions of a book often have one name. */
  const hasNamesake = $derived(workspace.books.some(({ id, name }) => id !== book.id && name === book.name));

  const onclose = (): void => (dialog = undefined);

  function read(): void {
    view.chooseBook(book.id);
    view.show('reader');
  }

  function openExport(): void {
    view.chooseBook(book.id);
    dialog = 'export';
  }
</script>

<li>
  {#if workspace.books.length > 1}<input type="checkbox" aria-label={t.select(book.name)} bind:checked={ticked} />{/if}
  <div class="title">
    <h3 class="clipped" title={book.fileName}>{book.name}</h3>
    <p class="note">
      {common.characters(book.characters)} · {book.format.toUpperCase()} · {book.encoding}{hasNamesake
        ? ` · ${moment(book.addedAt)}`
        : ''}
    </p>
    {#if adapted}<p class="note clipped">{t.adaptedAs(models)}</p>{/if}
  </div>
  <button class={{ primary: adapted }} onclick={read}>{common.read}</button>
  <button class={{ primary: !adapted }} onclick={onadapt}>{t.adapt}</button>
  <Menu
    label={t.more(book.name)}
    items={[
      { label: t.contents, run: () => (dialog = 'contents') },
      ...(hasEarlier && book.characters <= MAX_SURVEYED_CHARACTERS
        ? [{ label: editions.menu, run: () => (dialog = 'carry') }]
        : []),
      { label: common.export, run: openExport },
      { label: t.rename, run: () => (dialog = 'rename') },
      { label: common.remove, run: () => (dialog = 'remove') },
    ]}
  />

  {#if dialog === 'contents'}
    <ContentsDialog bookId={book.id} {onclose} />
  {:else if dialog === 'carry'}
    <CarryOverDialog {book} {onclose} />
  {:else if dialog === 'export'}
    <ExportDialog {book} {onclose} />
  {:else if dialog === 'rename'}
    <RenameDialog name={book.name} rename={(name) => api.renameBook({ bookId: book.id, name })} {onclose} />
  {:else if dialog === 'remove'}
    <Dialog
      title={t.removeTitle(book.name)}
      submit={{ label: common.remove, run: () => api.removeBook({ bookId: book.id }) }}
      {onclose}
    >
      <p>{t.removeBook}</p>
    </Dialog>
  {/if}
</li>

<style>
  li {
    display: flex;
    gap: 0.5rem;
    align-items: center;
  }

  .title {
    flex: 1;
    min-width: 0;
  }

  input + .title {
    margin-left: 0.5rem;
  }

  h3 {
    font: 600 1.5rem/1.7 var(--face-text);
  }
</style>
