<!-- @component One part of a subcorpus: a book, whole or from one chapter to another. -->
<script lang="ts">
  import type { Chapter } from '../../../../main/contract/books.ts';
  import type { Part } from '../../../../main/contract/counts.ts';
  import { api, BookPicker, Query } from '../../../shared/index.ts';
  import { t } from './messages.ts';

  let { part = $bindable() }: { part: Part } = $props();
  const query = new Query(() => api.chapters({ bookId: part.bookId }));
  const chapters = $derived(query.answer ?? []);

  function chooseBook(bookId: number | undefined): void {
    Object.assign(part, { bookId, chapters: undefined });
  }

  function chooseFirst(first: number | null): void {
    const last = part.chapters?.last ?? chapters[chapters.length - 1].number;
    part.chapters = first === null ? undefined : { first, last: Math.max(first, last) };
  }
</script>

{#snippet options(list: Chapter[])}
  {#each list as { number, title } (number)}<option value={number}>{number} · {title || t.opening}</option>{/each}
{/snippet}

<BookPicker bind:bookId={() => part.bookId, chooseBook} />
<label class="field">
  <span>{t.fromChapter}</span>
  <select bind:value={() => part.chapters?.first ?? null, chooseFirst}>
    <option value={null}>{t.wholeBook}</option>
    {@render options(chapters)}
  </select>
</label>
<label class="field">
  <span>{t.toChapter}</span>
  {#if part.chapters}
    {const { first } = $derived(part.chapters)}
    <select bind:value={part.chapters.last}>{@render options(chapters.filter(({ number }) => number >= first))}</select>
  {:else}
    <select disabled></select>
  {/if}
</label>
