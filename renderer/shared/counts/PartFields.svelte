<!-- @component One part of a subcorpus: a book, whole or from one chapter to another. -->
<script lang="ts">
  import type { Chapter } from '../../../main/contract/books.ts';
  import type { ShownPart } from '../../../main/contract/counts.ts';
  import { BookPicker } from '../components/index.ts';
  import { api, Query } from '../state/index.ts';
  import { t } from './messages.ts';

  let { part = $bindable() }: { part: ShownPart } = $props();
  const query = new Query(() => api.chapters({ bookId: part.bookId }));
  const chapters = $derived(query.answer ?? []);

  /** Its saved span no longer holds. */
  function choose(change: Partial<ShownPart>): void {
    Object.assign(part, { ...change, span: undefined, partial: false });
  }

  function chooseFirst(first: number | null): void {
    const last = part.chapters?.last ?? chapters[chapters.length - 1].number;
    choose({ chapters: first === null ? undefined : { first, last: Math.max(first, last) } });
  }
</script>

{#snippet options(list: Chapter[])}
  {#each list as { number, title } (number)}<option value={number}>{number} · {title || t.opening}</option>{/each}
{/snippet}

<BookPicker bind:bookId={() => part.bookId, (bookId) => choose({ bookId, chapters: undefined })} />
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
    {const { first, last } = $derived(part.chapters)}
    <select bind:value={() => last, (chosen) => choose({ chapters: { first, last: chosen } })}>
      {@render options(chapters.filter(({ number }) => number >= first))}
    </select>
  {:else}
    <select disabled></select>
  {/if}
</label>
