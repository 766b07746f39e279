<!-- @component A few words, with a switch between every two characters that cuts or joins them, and a tag beneath each word. -->
<script lang="ts">
  import { overlap } from '../../../main/contract/books.ts';
  import TagOptions from '../tagged/TagOptions.svelte';
  import { type Draft, correctionOf, retag, sameSpan, toggleCut } from './draft.ts';
  import { t } from './messages.ts';

  let { draft, onedit }: { draft: Draft; onedit: (draft: Draft) => void } = $props();
  let editor: HTMLElement;

  const { text, tokens } = $derived(draft.reading);
  const pieces = $derived(draft.reading.pieces.filter((piece) => draft.words.some((word) => overlap(word, piece))));
  const fixed = $derived.by(() => {
    const { start, correction } = correctionOf(draft);
    return { start, end: start + correction.text.length };
  });
  const focus = $derived(draft.focus);

  /** Pieces take the odd columns, and the switches the even ones. */
  const columnOf = (offset: number): number => 2 * pieces.findLastIndex(({ start }) => start <= offset) + 1;
  const switches = (): HTMLElement[] => [...editor.querySelectorAll('button')];

  // The keyboard starts at the switch after the chosen words' first character.
  $effect(() => {
    const { start } = focus;
    const [chosen] = switches().filter((each) => Number(each.dataset.end) > start);
    // The dialog takes the focus as it opens.
    requestAnimationFrame(() => (chosen ?? switches().at(-1))?.focus());
  });

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLButtonElement }): void {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (step) switches()[switches().indexOf(event.currentTarget) + step]?.focus();
    else if (event.key === 'Enter') event.currentTarget.form?.querySelector<HTMLElement>('footer .primary')?.click();
    else return;
    event.preventDefault();
  }
</script>

<div bind:this={editor} class="editor" role="group" aria-label={t.editor}>
  {#each draft.words as word (word.start)}
    <div
      class={['box', { fixed: overlap(word, fixed) }]}
      style:grid-column="{columnOf(word.start)} / {columnOf(word.end - 1) + 1}"
    ></div>
  {/each}
  {#each pieces as piece, at (piece.start)}
    {const next = $derived(pieces.at(at + 1))}
    <span class="piece" lang="zh" style:grid-column={2 * at + 1}>{text.slice(piece.start, piece.end)}</span>
    {#if next}
      {const cut = $derived(draft.words.some(({ end }) => end === piece.end))}
      <button
        type="button"
        style:grid-column={2 * at + 2}
        data-end={piece.end}
        aria-label={t.cutBetween(text.slice(piece.start, piece.end), text.slice(next.start, next.end))}
        aria-pressed={cut}
        title={cut ? t.join : t.split}
        onclick={() => onedit(toggleCut(draft, piece, next))}
        {onkeydown}
      ></button>
    {/if}
  {/each}
  {#each draft.words as word, index (word.start)}
    {const now = $derived(tokens.find((token) => sameSpan(token, word))?.tag)}
    <div
      class={['tag', { chosen: word.tag }]}
      style:grid-column="{columnOf(word.start)} / {columnOf(word.end - 1) + 1}"
    >
      <span aria-hidden="true">{word.tag ?? now ?? t.auto} ▾</span>
      <select
        aria-label={t.tagOf(text.slice(word.start, word.end))}
        bind:value={() => word.tag ?? '', (tag) => onedit(retag(draft, index, tag || undefined))}
      >
        <TagOptions chosen={word.tag} />
      </select>
    </div>
  {/each}
</div>

<style>
  .editor {
    display: grid;
    grid-auto-columns: max-content;
    justify-content: safe center;
    min-height: 5.75rem;
    padding: 0.25rem;
    overflow-x: auto;
  }

  .box,
  .piece,
  button {
    grid-row: 1;
  }

  .box {
    border: 1px solid var(--rule);
    border-radius: var(--radius);
    background: var(--raised);
  }

  .fixed {
    border-color: var(--accent);
    background: var(--accent-wash);
  }

  .piece {
    min-width: 2.25rem;
    font: 1.5rem/3.25rem var(--face-text);
    text-align: center;
  }

  button,
  button:hover:enabled {
    width: 1.5rem;
    padding: 0;
    border: 0;
    outline-offset: -2px;
    background: none;
  }

  button::before {
    height: 1.25rem;
    border-left: 1px dotted var(--ink-soft);
    content: '';
  }

  button[aria-pressed='true']::before {
    height: 2rem;
    border-left: 2px solid var(--edge);
  }

  button:hover::before {
    border-left: 2px solid var(--accent);
  }

  .tag {
    position: relative;
    grid-row: 2;
    margin-top: 0.125rem;
    border-radius: var(--radius);
    color: var(--ink-soft);
    font-size: 0.8125rem;
    line-height: 1.75rem;
    text-align: center;
    white-space: nowrap;
  }

  .tag:hover {
    background: var(--sunken);
  }

  .tag:has(:focus-visible) {
    outline: 2px solid var(--accent);
  }

  .chosen {
    color: var(--accent);
    font-weight: 600;
  }

  /* The list gives each tag's meaning, which would not fit beneath a word. */
  select {
    position: absolute;
    inset: 0;
    width: 100%;
    min-height: 0;
    color: var(--ink);
    opacity: 0;
    cursor: pointer;
  }
</style>
