<script lang="ts">
  import { overlap, type ReadParagraph, type ReadWord, type Span } from '../../../main/contract/books.ts';
  import {
    Action,
    api,
    common,
    edits,
    Failure,
    Menu,
    NewChapterDialog,
    Query,
    sought,
    TaggedText,
    view,
  } from '../../shared/index.ts';
  import { DOUBTFUL_BELOW, showChanges, showClasses, showDoubts } from './marks.ts';
  import { t } from './messages.ts';

  interface Props {
    bookId: number;
    span: Span;
    opensChapter: boolean;
    oncorrect: (word: ReadWord) => void;
  }

  let { bookId, span, opensChapter, oncorrect }: Props = $props();

  /** A page that scrolls past faster than this is never tagged. */
  const LINGER_MS = 60;
  /** The column keeps a page at the top until the pages' heights have been still for this long. */
  const SETTLE_MS = 250;
  const PIXELS_PER_CHARACTER = 2.6;

  let element: HTMLElement;
  let lingered = $state(false);
  let heading: ReadParagraph | undefined = $state.raw();
  const action = new Action();
  const page = new Query(() =>
    lingered ? edits.following(api.readPage({ bookId, span, ...view.choice, changes: showChanges.value })) : undefined,
  );

  $effect(() => {
    const timer = setTimeout(() => (lingered = true), LINGER_MS);
    return () => clearTimeout(timer);
  });

  function isSought({ offset, word }: ReadWord): boolean {
    const own = { start: offset, end: offset + [...word].length };
    return sought.bookId === bookId && !!sought.span && overlap(own, sought.span);
  }

  $effect(() => {
    if (sought.reached || !page.answer?.some(({ words }) => words.some(isSought))) return;
    const timer = setTimeout(() => {
      element.querySelector('.sought')?.scrollIntoView({ block: 'center' });
      sought.reached = true;
    }, SETTLE_MS);
    return () => clearTimeout(timer);
  });
</script>

<div bind:this={element} class={['page', { opensChapter }]} aria-busy={page.busy || !lingered}>
  <Failure problem={action.problem} />
  {#if page.answer}
    {#each page.answer as paragraph (paragraph.start)}
      {const { words, excluded, isHeading } = $derived(paragraph)}
      <div class={['paragraph', { excluded, isHeading }]}>
        {#if excluded}<span class="badge">{t.leftOut}</span>{/if}
        <p>
          <TaggedText
            {words}
            doubtBelow={showDoubts.value ? DOUBTFUL_BELOW : 0}
            coloured={showClasses.value}
            isSought={(index) => isSought(words[index])}
            onpick={(index) => oncorrect(words[index])}
          />
        </p>
        <div class="menu">
          <Menu
            label={t.paragraph}
            items={[
              {
                label: excluded ? t.putBack : t.leaveOut,
                run: () => action.run(() => edits.setExcluded(bookId, paragraph, !excluded)),
              },
              { label: t.startChapter, run: () => (heading = paragraph) },
            ]}
          />
        </div>
      </div>
    {/each}
  {:else if page.problem}
    <Failure problem={page.problem}><button onclick={page.retry}>{common.retry}</button></Failure>
  {:else}
    <div class="blank" style:height="{(span.end - span.start) * PIXELS_PER_CHARACTER}px"></div>
  {/if}
</div>

{#if heading}<NewChapterDialog {bookId} paragraph={heading} onclose={() => (heading = undefined)} />{/if}

<style>
  .page {
    max-width: 52rem;
    margin-inline: auto;
    padding-inline: 3.25rem;
    transition: opacity 0.2s 0.2s;
  }

  .page[aria-busy='true'] {
    opacity: 0.55;
  }

  .opensChapter {
    padding-top: 2rem;
  }

  .paragraph {
    position: relative;
    padding-bottom: 0.875rem;
    text-indent: calc(2 * var(--text-size));
  }

  .isHeading {
    --text-size: 1.625rem;

    padding-bottom: 1.25rem;
    text-align: center;
    text-indent: 0;
  }

  .excluded {
    box-shadow:
      -1rem 0 0 var(--sunken),
      1rem 0 0 var(--sunken);
    background: var(--sunken);
    color: var(--ink-soft);
  }

  .badge {
    display: block;
    padding: 0.5rem 0 0;
    text-align: start;
    text-indent: 0;
  }

  .menu {
    position: absolute;
    top: 0.625rem;
    right: -3.125rem;
    opacity: 0;
    text-indent: 0;
  }

  .paragraph:is(:hover, :focus-within) .menu {
    opacity: 1;
  }

  .blank {
    background: repeating-linear-gradient(transparent 0 1rem, var(--sunken) 0 2.25rem, transparent 0 3.25rem);
  }
</style>
