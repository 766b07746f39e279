<script lang="ts">
  import type { Chapter } from '../../../main/contract/books.ts';
  import { gapWarning } from '../../../main/contract/chapter-gaps.ts';
  import { Answer, Dialog, Failure, IconButton } from '../components/index.ts';
  import { common } from '../language.ts';
  import { Action, api, edits, Query } from '../state/index.ts';
  import { t } from './messages.ts';
  import Passages from './Passages.svelte';

  let { bookId, onclose }: { bookId: number; onclose: () => void } = $props();
  const chapters = new Query(() => edits.following(api.chapters({ bookId })));
  const action = new Action();

  /** The list changes at once, so that a second edit builds on the first even before that one is saved. */
  function save(list: Chapter[]): void {
    chapters.answer = list;
    void action.run(() => edits.setChapters(bookId, list));
  }
</script>

<Dialog wide title={t.title} {onclose}>
  <Passages {bookId} title={t.passages} />
  <div>
    <h3>{t.chapters}</h3>
    <p class="note">{t.chaptersHint}</p>
  </div>
  <Failure problem={action.problem} />
  <Answer query={chapters}>
    {#snippet children(list)}
      <Failure problem={gapWarning(list)} />
      <ol>
        {#each list as chapter, index (chapter.start)}
          {#if chapter.number > 0}
            <li>
              <span class="note number">{chapter.number}</span>
              <input
                class="chinese"
                aria-label={t.chapterTitle(chapter.number)}
                value={chapter.title}
                onchange={({ currentTarget }) => save(list.with(index, { ...chapter, title: currentTarget.value }))}
              />
              <span class="note number">{common.characters(chapter.end - chapter.start)}</span>
              <IconButton
                icon="remove"
                label={t.removeChapter(chapter.title)}
                onclick={() => save(list.toSpliced(index, 1))}
              />
            </li>
          {/if}
        {/each}
      </ol>
    {/snippet}
  </Answer>
</Dialog>

<style>
  li {
    display: grid;
    grid-template-columns: 2rem minmax(0, 1fr) 8rem auto;
    gap: 0.75rem;
    align-items: center;
    margin-bottom: 0.25rem;
  }

  li input {
    padding-block: 0.125rem;
    border-color: var(--rule);
    font-size: 1rem;
  }
</style>
