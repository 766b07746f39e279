<!-- @component A book's chapter list beside the open chapter. -->
<script lang="ts">
  import type { Chapter } from '../../../main/contract/books.ts';
  import { Answer, api, ContentsDialog, edits, offsetIn, Query } from '../../shared/index.ts';
  import ChapterText from './ChapterText.svelte';
  import CorrectDialog from './corrections/CorrectDialog.svelte';
  import Corrections from './corrections/Corrections.svelte';
  import type { Target } from './corrections/editor.svelte.ts';
  import Legend from './Legend.svelte';
  import { t } from './messages.ts';

  let { bookId }: { bookId: number } = $props();
  let editing = $state(false);
  let correcting: Target | undefined = $state.raw();
  const chapters = new Query(() => edits.following(api.chapters({ bookId })));
  const offset = $derived(offsetIn(bookId));

  function titleOf({ number, title }: Chapter, all: Chapter[]): string {
    if (number > 0) return title || String(number);
    return all.length > 1 ? t.opening : t.wholeBook;
  }
</script>

<Answer query={chapters}>
  {#snippet children(list)}
    {const index = $derived(
      Math.max(
        0,
        list.findLastIndex(({ start }) => start <= offset.value),
      ),
    )}
    {const { start, end } = $derived(list[index])}
    <div class="book">
      <nav aria-label={t.chapters}>
        <div class="spread">
          <h2 class="note">{t.chapters}</h2>
          <button class="link note" onclick={() => (editing = true)}>{t.edit}</button>
        </div>
        <ol>
          {#each list as chapter, at (chapter.start)}
            {const title = $derived(titleOf(chapter, list))}
            <li>
              <button
                {title}
                aria-current={at === index}
                onclick={() => (offset.value = chapter.start)}
                {@attach (button) => void (at === index && button.scrollIntoView({ block: 'nearest' }))}
              >
                <span class="clipped">{title}</span>
              </button>
            </li>
          {/each}
        </ol>
        <Corrections {bookId} />
        <Legend />
      </nav>
      {#key `${start} ${end}`}<ChapterText
          {bookId}
          {start}
          {end}
          last={index === list.length - 1}
          bind:offset={offset.value}
          oncorrect={(word) => (correcting = word)}
        />{/key}
    </div>
  {/snippet}
</Answer>

{#if editing}<ContentsDialog {bookId} onclose={() => (editing = false)} />{/if}
{#if correcting}<CorrectDialog {bookId} target={correcting} onclose={() => (correcting = undefined)} />{/if}

<style>
  .book {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) clamp(10rem, 18vw, 16rem);
    min-height: 0;
  }

  nav {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto auto / minmax(0, 1fr);
    order: 1;
    border-left: 1px solid var(--rule);
  }

  .spread {
    padding: 0.875rem 1.25rem 0.375rem;
  }

  ol {
    padding: 0 0.5rem 0.5rem;
    overflow-y: auto;
  }

  li button {
    justify-content: start;
    width: 100%;
    padding-inline: 0.75rem;
    border: 0;
    outline-offset: -2px;
    background: none;
    color: var(--ink-soft);
    font-family: var(--face-text);
  }

  li button[aria-current='true'] {
    background: var(--accent-wash);
    color: var(--accent);
    font-weight: 600;
  }
</style>
