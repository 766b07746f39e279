<!-- @component Finds characters in the book, and steps through them from the page in sight. -->
<script lang="ts">
  import type { Span } from '../../../main/contract/books.ts';
  import { Action, api, Failure, IconButton, offsetIn, showInOpenBook } from '../../shared/index.ts';
  import { t } from './messages.ts';

  let { bookId }: { bookId: number } = $props();
  let field: HTMLInputElement;
  let typed = $state('');
  let last: { text: string; spans: Span[]; at: number } | undefined = $state.raw();
  const text = $derived(typed.trim());
  const found = $derived(last?.text === text ? last : undefined);
  const finding = new Action();

  async function step(by: 1 | -1): Promise<void> {
    const { spans, at } = found ?? (await search(by));
    last = { text, spans, at: (at + by + spans.length) % spans.length };
    if (spans.length > 0) showInOpenBook(bookId, spans[last.at]);
  }

  /** One step from `at` is the nearest find in that direction. */
  async function search(by: 1 | -1): Promise<{ spans: Span[]; at: number }> {
    const spans = await api.findCharacters({ bookId, text });
    const { value: offset } = offsetIn(bookId);
    return { spans, at: spans.findLastIndex(({ start }) => start < offset) + Number(by < 0) };
  }

  function find(by: 1 | -1): void {
    if (text && !finding.busy) void finding.run(() => step(by));
  }

  function focusOnShortcut(event: KeyboardEvent): void {
    if (event.key !== 'f' || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    field.select();
  }
</script>

<svelte:window onkeydown={focusOnShortcut} />

<div role="search">
  <input
    bind:this={field}
    bind:value={typed}
    type="search"
    maxlength="200"
    aria-label={t.find}
    placeholder={t.find}
    readonly={finding.busy}
    onkeydown={({ key, shiftKey, isComposing }) => key === 'Enter' && !isComposing && find(shiftKey ? -1 : 1)}
  />
  <span class="note number" role="status">{found ? t.found(found.at + 1, found.spans.length) : ''}</span>
  <IconButton icon="previous" label={t.findPrevious} disabled={!text} onclick={() => find(-1)} />
  <IconButton icon="next" label={t.findNext} disabled={!text} onclick={() => find(1)} />
  <div class="problem"><Failure problem={finding.problem} /></div>
</div>

<style>
  [role='search'] {
    position: relative;
    display: flex;
    align-items: center;
  }

  input {
    width: 10rem;
  }

  span {
    margin-inline-start: 0.5rem;
    white-space: nowrap;
  }

  .problem {
    position: absolute;
    top: 100%;
    z-index: 1;
  }
</style>
