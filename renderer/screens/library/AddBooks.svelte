<!-- @component Previews the files that have arrived, adds them, offers them an earlier edition's corrections,
then points out passages that may not belong. -->
<script lang="ts">
  import type { Book } from '../../../main/contract/books.ts';
  import type { CarryOffer } from '../../../main/contract/editions.ts';
  import { api, Dialog, Passages, view, workspace } from '../../shared/index.ts';
  import { arrivals } from './arrivals.svelte.ts';
  import BookPreview from './BookPreview.svelte';
  import CarryOverDialog from './editions/CarryOverDialog.svelte';
  import { t } from './messages.ts';

  let toCheck: Book[] = $state.raw([]);
  let editions: { book: Book; offer: CarryOffer }[] = $state.raw([]);
  const readable = $derived(arrivals.files.filter((file) => file.readable));
  const settled = $derived(arrivals.files.every((file) => file.readable !== undefined));

  async function add(): Promise<void> {
    const doubtful: Book[] = [];
    for (const { source, encoding } of readable) {
      const before = workspace.books.map(({ id }) => id);
      const book = await api.addBook({ source, encoding });
      const offer = !before.includes(book.id) && (await api.carryOffer({ bookId: book.id }));
      if (offer) editions = [...editions, { book, offer }];
      const passages = await api.passages({ bookId: book.id });
      if (passages.some(({ excluded }) => !excluded)) doubtful.push(book);
      view.chooseBook(book.id);
    }
    toCheck = doubtful;
  }
</script>

{#if arrivals.files.length > 0}
  <Dialog
    wide
    title={t.addTitle(arrivals.files.length)}
    submit={{ label: t.add, disabled: !settled || readable.length === 0, run: add }}
    onclose={() => (arrivals.files = [])}
  >
    <p class="note">{t.addHint}</p>
    {#each arrivals.files as file, index (file)}
      <BookPreview bind:file={arrivals.files[index]} paragraphs={arrivals.files.length > 1 ? 2 : 5} />
    {/each}
  </Dialog>
{:else if editions.length > 0}
  {#each editions.slice(0, 1) as { book, offer } (book.id)}
    <CarryOverDialog {book} known={offer} onclose={() => (editions = editions.slice(1))} />
  {/each}
{:else if toCheck.length > 0}
  <Dialog wide title={t.checkTitle} onclose={() => (toCheck = [])}>
    {#each toCheck as book (book.id)}<Passages bookId={book.id} title={book.name} />{/each}
  </Dialog>
{/if}
