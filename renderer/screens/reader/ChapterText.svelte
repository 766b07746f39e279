<!-- @component A chapter as a column of pages, of which only those in sight are tagged and drawn. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { Virtualizer, type VirtualizerHandle } from 'virtua/svelte';
  import type { ReadWord } from '../../../main/contract/books.ts';
  import { Answer, api, Icon, Query, sought, stepThroughWords } from '../../shared/index.ts';
  import { t } from './messages.ts';
  import Page from './Page.svelte';

  interface Props {
    bookId: number;
    start: number;
    end: number;
    last: boolean;
    offset: number;
    oncorrect: (word: ReadWord) => void;
  }

  let { bookId, start, end, last, offset = $bindable(), oncorrect }: Props = $props();
  let scroller: HTMLElement | undefined = $state();
  let column: VirtualizerHandle | undefined = $state();
  const pages = new Query(() => api.pages({ bookId, span: untrack(() => ({ start, end })) }));

  $effect(() => {
    void sought.span;
    if (!column) return;
    untrack(() => {
      // A page that is drawn brings its own words into sight.
      if (!sought.reached && scroller?.querySelector('.sought')) return;
      const index = pages.answer?.findLastIndex((page) => page.start <= offset) ?? 0;
      if (index > 0 || !sought.reached) column?.scrollToIndex(Math.max(0, index));
    });
  });

  // The button that led here may have gone with the last chapter, and the keyboard's place with it.
  $effect(() => {
    if (document.activeElement === document.body) scroller?.focus({ focusVisible: false });
  });

  function rememberOffset(): void {
    if (column && pages.answer) offset = pages.answer[column.findItemIndex(column.getScrollOffset())].start;
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions (it scrolls by keyboard) -->
<section bind:this={scroller} aria-label={t.text} tabindex="0" onkeydown={stepThroughWords}>
  <Answer query={pages}>
    {#snippet children(spans)}
      <Virtualizer bind:this={column} data={spans} scrollRef={scroller} bufferSize={800} onscrollend={rememberOffset}>
        {#snippet children(span)}<Page {bookId} {span} opensChapter={span === spans[0]} {oncorrect} />{/snippet}
      </Virtualizer>
      <footer>
        {#if !last}<button onclick={() => (offset = end)}>{t.nextChapter}<Icon name="next" size={16} /></button>{/if}
      </footer>
    {/snippet}
  </Answer>
</section>

<style>
  section {
    --text-size: 1.3125rem;

    overflow-anchor: none;
    overflow-y: auto;
    outline-offset: -2px;
  }

  footer {
    padding: 1.5rem 0 4rem;
    text-align: center;
  }
</style>
