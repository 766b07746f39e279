<!-- @component Previews the files that have arrived, adds them, then points out passages that may not belong. -->
<script lang="ts">
  import type { Book } from '../../../main/contract/books.ts';
  import { api, Dialog, Passages, view } from '../../shared/index.ts';
  import { arrivals } from './arrivals.svelte.ts';
  import BookPreview from './BookPreview.svelte';
  import { t } from './messages.ts';

  let toCheck: Book[] = $state.raw([]);
  const readable = $derived(arrivals.files.filter((file) => file.readable));
  const settled = $derived(arrivals.files.every((file) => file.readable !== undefined));

  async function add(): Promise<void> {
    const doubtful: Book[] = [];
    for (const { source, encoding } of readable) {
      const book = await api.addBook({ source, encoding });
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
{:else if toCheck.length > 0}
  <Dialog wide title={t.checkTitle} onclose={() => (toCheck = [])}>
    {#each toCheck as book (book.id)}<Passages bookId={book.id} title={book.name} />{/each}
  </Dialog>
{/if}
