<!-- @component Running text, word by word. The tags are drawn by CSS, so that copying takes the text alone. -->
<script lang="ts">
  import { type ShownWord, tip } from './tip.svelte.ts';
  import { colourOfTag } from './word-colours.ts';

  interface Props {
    words: ShownWord[];
    doubtBelow?: number;
    /** By word class. */
    coloured?: boolean;
    /** Which words to single out. */
    isSought?: (index: number) => boolean;
    onpick?: (index: number) => void;
  }

  let { words, doubtBelow = 0, coloured = false, isSought, onpick }: Props = $props();

  /** A longer word, such as a web address, may break across lines. */
  const UNBROKEN_LENGTH = 12;

  /** A click that ends a drag was meant to select text. */
  function pick(index: number): void {
    if (getSelection()?.type !== 'Range') onpick?.(index);
  }
</script>

<span class={['words', { pickable: onpick }]} lang="zh">
  {#each words as word, index (index)}
    <!-- svelte-ignore a11y_no_static_element_interactions, a11y_click_events_have_key_events (the keyboard reaches words by stepThroughWords) -->
    <span
      class={[
        'word',
        {
          unbroken: word.word.length <= UNBROKEN_LENGTH,
          changed: word.before || word.marked,
          doubtful: !word.corrected && (word.confidence ?? 1) < doubtBelow,
          corrected: word.corrected,
          sought: isSought?.(index),
          punctuation: /^[\p{P}\p{Sm}]+$/u.test(word.word),
        },
      ]}
      style:color={coloured ? colourOfTag(word.tag) : undefined}
      data-tag={word.tag}
      onpointerover={({ currentTarget }) => (tip.on = { word, element: currentTarget })}
      onclick={() => pick(index)}
      onpointerout={() => (tip.on = undefined)}
    >
      {word.word}
    </span>
  {/each}
</span>

<style>
  .words {
    display: block;
    font: var(--text-size, 1.0625rem) / 2.6 var(--face-text);
    overflow-wrap: anywhere;
  }

  .word {
    position: relative;
    margin-inline-end: var(--word-gap, 0.42em);
    border-radius: 3px;
    scroll-margin: 4rem;
  }

  .word::after {
    position: absolute;
    top: calc(100% + 2px);
    left: 50%;
    color: var(--ink-soft);
    font: max(0.625rem, 0.52em) / 1 var(--face-interface);
    white-space: nowrap;
    text-indent: 0;
    content: attr(data-tag);
    translate: -50%;
  }

  .unbroken {
    white-space: nowrap;
  }

  .punctuation {
    margin-inline: -0.2em 0;
  }

  .punctuation::after {
    content: none;
  }

  .changed {
    background: var(--changed-wash);
    color: var(--changed);
  }

  .doubtful {
    text-decoration: underline dotted var(--doubtful) 1.5px;
    text-underline-offset: 0.24em;
    text-decoration-skip-ink: none;
  }

  .corrected {
    text-decoration: underline var(--good) 1.5px;
    text-underline-offset: 0.24em;
    text-decoration-skip-ink: none;
  }

  .pickable .word:hover {
    background: var(--accent-wash);
    cursor: pointer;
  }

  .sought {
    outline: 2px solid var(--accent);
    outline-offset: 1px;
  }
</style>
