<!-- @component Previews the files that have arrived, adds them, offers them an earlier edition's corrections,
then points out passages that may not belong. -->
<script lang="ts">
  import type { Book } from '../../../main/contract/books.ts';
  import type { CarryOffer } from '../../../main/contract/editions.ts';
  import { Dialog, Pager, Passages } from '../../shared/index.ts';
  import { Adding, FEW_FILES } from './adding.svelte.ts';
  import { arrivals } from './arrivals.svelte.ts';
  import BookPreview from './BookPreview.svelte';
  import CarryOverDialog from './editions/CarryOverDialog.svelte';
  import { t } from './messages.ts';

  let toCheck: Book[] = $state.raw([]);
  let editions: { book: Book; offer: CarryOffer }[] = $state.raw([]);
  let offset = $state(0);
  let checkOffset = $state(0);
  let adding: Adding | undefined = $state.raw();
  const shown = $derived(arrivals.files.slice(offset, offset + FEW_FILES));
  const ready = $derived(
    shown.every(({ readable }) => readable !== undefined) && arrivals.files.some(({ readable }) => readable !== false),
  );

  /** Answers whether the dialog is done with. */
  async function add(): Promise<boolean> {
    const { length } = arrivals.files;
    const own = (adding = new Adding(arrivals.files));
    try {
      await own.run();
    } finally {
      if (adding === own) adding = undefined;
      editions = [...editions, ...own.editions];
      toCheck = Object.values(Object.fromEntries([...toCheck, ...own.doubtful].map((book) => [book.id, book])));
    }
    if (own.stopped) return false;
    const left = [...own.heldBack, ...arrivals.files.slice(length)];
    if (left.length > 0) [arrivals.files, offset] = [left, 0];
    return left.length === 0;
  }

  function close(): void {
    adding?.stop();
    [arrivals.files, offset, checkOffset, adding] = [[], 0, 0, undefined];
  }
</script>

{#if arrivals.files.length > 0}
  <Dialog
    wide
    title={t.addTitle(arrivals.files.length)}
    submit={{ label: t.add, disabled: !ready, run: add }}
    dismiss={adding?.total === 1 && adding.isStored ? t.skip : undefined}
    onclose={close}
  >
    {#if adding}
      {const ofOne = $derived(adding.isStored ? t.checkingOne : t.addingOne)}
      {const label = $derived(adding.total > 1 ? t.adding(adding.done, adding.total) : ofOne)}
      <progress value={adding.progress} max={adding.total} aria-label={label}></progress>
      <p class="note">{label}</p>
    {:else}
      <p class="note">{arrivals.files[0].wasHeldBack ? t.heldBack : t.addHint}</p>
    {/if}
    {#if !adding || adding.total === 1}
      <Pager bind:offset size={FEW_FILES} total={arrivals.files.length} />
      {#each shown as file, index (file)}
        <BookPreview bind:file={shown[index]} paragraphs={arrivals.files.length > 1 ? 2 : 5} />
      {/each}
    {/if}
  </Dialog>
{:else if editions.length > 0}
  {#each editions.slice(0, 1) as { book, offer } (book.id)}
    <CarryOverDialog {book} known={offer} onclose={() => (editions = editions.slice(1))} />
  {/each}
{:else if toCheck.length > 0}
  <Dialog wide title={t.checkTitle} onclose={() => (toCheck = [])}>
    <Pager bind:offset={checkOffset} size={FEW_FILES} total={toCheck.length} />
    {#each toCheck.slice(checkOffset, checkOffset + FEW_FILES) as book (book.id)}
      <Passages bookId={book.id} title={book.name} />
    {/each}
  </Dialog>
{/if}
