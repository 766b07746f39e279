<!-- @component One sentence, to be split, joined and retagged from the keyboard or with the pointer. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { overlap } from '../../../main/contract/books.ts';
  import type { SentenceToCheck } from '../../../main/contract/checking.ts';
  import type { CorrectedWord } from '../../../main/contract/corrections.ts';
  import { history, meaningOf, say, TaggedText } from '../../shared/index.ts';
  import * as edit from './editing.ts';
  import { t } from './messages.ts';

  interface Props {
    sentence: SentenceToCheck;
    onaccept: (words: CorrectedWord[]) => void;
    onstep: (by: number) => void;
    onundo: () => void;
  }

  let { sentence, onaccept, onstep, onundo }: Props = $props();
  let field: HTMLElement;
  let editing = $derived(edit.editingOf(sentence));
  /** The states before each change to this sentence. */
  let earlier: edit.Editing[] = $derived((void sentence, []));
  let lacksTag = $derived((void editing.words, false));
  const id = $props.id();

  const { text, pieces, tags } = $derived(sentence);
  const original = $derived(edit.editingOf(sentence).words);
  const current = $derived(edit.wordUnderCursor(sentence, editing));
  const word = $derived(editing.words[current]);
  const meaning = $derived(word.tag && meaningOf(word.tag));
  const offered = $derived(new Set(edit.tagsStartingWith(editing.typed, tags)));

  const isChanged = ({ start, end, tag }: CorrectedWord): boolean =>
    !original.some((each) => each.start === start && each.end === end && each.tag === tag);

  onMount(() => field.focus());

  history.takeCommands((direction) => {
    if (direction === 'undo' && earlier.length > 0) [editing, earlier] = [earlier[0], earlier.slice(1)];
    else void history.travel(direction).then(onundo);
  });

  function change(next: edit.Editing): void {
    if (next.words !== editing.words) earlier = [editing, ...earlier];
    editing = next;
    field.focus();
  }

  function accept(): void {
    const open = tags.length > 0 ? editing.words.findIndex(({ tag }) => !tag) : -1;
    if (open < 0) return onaccept(editing.words);
    change(edit.moveToWord(sentence, editing, open));
    lacksTag = true;
  }

  const KEYS: Record<string, (() => void) | undefined> = {
    ArrowLeft: () => change(edit.moveTo(sentence, editing, editing.cursor - 1)),
    ArrowRight: () => change(edit.moveTo(sentence, editing, editing.cursor + 1)),
    ArrowUp: () => change(edit.moveToWord(sentence, editing, current - 1)),
    ArrowDown: () => change(edit.moveToWord(sentence, editing, current + 1)),
    Home: () => change(edit.moveTo(sentence, editing, 0)),
    End: () => change(edit.moveTo(sentence, editing, Infinity)),
    ' ': () => change(edit.toggleCut(sentence, editing)),
    Backspace: () => change({ ...editing, typed: '' }),
    PageUp: () => onstep(-1),
    PageDown: () => onstep(1),
    Enter: accept,
  };

  function onkeydown(event: KeyboardEvent): void {
    const { key } = event;
    if (event.ctrlKey || event.metaKey || event.altKey || !(KEYS[key] || key.length === 1)) return;
    event.preventDefault();
    // A key that is held down must not accept sentences unread.
    if (key === 'Enter' && event.repeat) return;
    if (KEYS[key]) KEYS[key]();
    else change(edit.typeTag(sentence, editing, key, tags));
  }

  function cutAfter(at: number): void {
    change(edit.toggleCut(sentence, edit.moveTo(sentence, editing, at)));
  }
</script>

{#if sentence.before}<p class="chinese context" lang="zh">{sentence.before}</p>{/if}
<!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions (it is one control, with its own keys) -->
<div
  bind:this={field}
  class="sentence"
  role="application"
  aria-label={t.sentence}
  aria-describedby={id}
  tabindex="0"
  {onkeydown}
>
  {#each editing.words as each, index (each.start)}
    <span class={['unit', { current: index === current, changed: isChanged(each) }]}>
      <span class="pieces" lang="zh">
        {#each pieces as piece, at (at)}
          {#if overlap(piece, each)}
            <span
              class={['piece', { cursor: at === editing.cursor }]}
              role="presentation"
              onclick={() => change(edit.moveTo(sentence, editing, at))}
            >
              {text.slice(piece.start, piece.end)}
            </span>
            <span
              class="gap"
              role="presentation"
              title={piece.end === each.end ? t.join : t.split}
              onclick={() => cutAfter(at)}
            ></span>
          {/if}
        {/each}
      </span>
      <span class="tag">{each.tag ?? (tags.length > 0 ? '?' : '')}</span>
    </span>
  {/each}
</div>
{#if sentence.after}<p class="chinese context" lang="zh">{sentence.after}</p>{/if}

{#each sentence.others as words, index (index)}
  <div class="other"><span class="note">{t.otherAnswer}</span><TaggedText {words} /></div>
{/each}

<div class="spread">
  <p class={{ lacksTag }} role="status">
    {const spelling = $derived(text.slice(word.start, word.end))}
    {#if lacksTag}{t.lacksTag(spelling)}{:else}
      <b lang="zh">{spelling}</b>
      {word.tag}
      <span class="note">{meaning ? say(meaning) : ''}</span>
    {/if}
  </p>
  <button class="primary" onclick={accept}>{t.accept}</button>
</div>
<div class="tags" role="group" aria-label={t.tags}>
  {#each tags as tag (tag)}
    {const sense = $derived(meaningOf(tag))}
    <button
      class={{ quiet: true, offered: editing.typed && offered.has(tag) }}
      tabindex="-1"
      aria-pressed={tag === word.tag}
      title={sense && say(sense)}
      onclick={() => change(edit.retag(sentence, editing, tag))}
    >
      {tag}
    </button>
  {/each}
</div>
<p {id} class="note keys">
  {#each [['← →', t.keyMove], ['↑ ↓', t.keyWord], [t.space, t.keyCut], ['a–z', t.keyTag], ['Enter', t.keyAccept], ['PgUp PgDn', t.keyStep]] as [keys, use] (keys)}
    <span><kbd>{keys}</kbd> {use}</span>
  {/each}
</p>

<style>
  .context {
    color: var(--ink-soft);
    font-size: 0.9375rem;
  }

  .sentence {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem 0.125rem;
    align-content: start;
    min-height: 5.5rem;
    padding: 0.75rem;
    border-radius: var(--radius);
    background: var(--paper);
    user-select: none;
  }

  .unit {
    display: grid;
    justify-items: center;
    max-width: 100%;
  }

  .pieces {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    margin-inline-end: 0.5rem;
    padding-inline: 0.25rem;
    border-bottom: 2px solid var(--edge);
    border-radius: 3px 3px 0 0;
    font: 1.625rem/1.6 var(--face-text);
    cursor: pointer;
  }

  .gap {
    width: 0.25rem;
  }

  .gap:last-child {
    position: absolute;
    inset: 0 -0.625rem 0 auto;
    width: 0.625rem;
  }

  .gap:hover,
  .cursor + .gap {
    background: linear-gradient(var(--accent) 0 0) center / 2px 80% no-repeat;
  }

  .tag {
    margin-inline-end: 0.5rem;
    color: var(--ink-soft);
    font-size: 0.8125rem;
  }

  .current .pieces {
    border-color: var(--accent);
    background: var(--accent-wash);
  }

  .changed .pieces {
    border-color: var(--changed);
  }

  .changed .tag,
  .lacksTag {
    color: var(--changed);
    font-weight: 600;
  }

  .other {
    display: flex;
    gap: 1rem;
    align-items: baseline;
  }

  .other .note {
    flex: none;
  }

  .tags,
  .keys {
    display: flex;
    flex-wrap: wrap;
  }

  .tags button {
    min-height: 1.625rem;
    padding: 0 0.4rem;
    font-size: 0.8125rem;
  }

  .tags .offered {
    border-color: var(--edge);
    color: var(--ink);
  }

  .tags [aria-pressed='true'] {
    background: var(--accent-wash);
    color: var(--accent);
    font-weight: 600;
  }

  .keys {
    gap: 0.25rem 1.25rem;
  }

  kbd {
    padding: 0 0.3rem;
    border: 1px solid var(--rule);
    border-radius: 3px;
    font: inherit;
  }
</style>
