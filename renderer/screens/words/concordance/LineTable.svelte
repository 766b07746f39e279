<script lang="ts">
  import type { TaggedWord } from '../../../../main/contract/results.ts';
  import { showInReader } from '../../../shared/index.ts';
  import { keyOf, type Lines } from './lines.svelte.ts';
  import { t } from './messages.ts';

  let { lines, labelling, namesBooks }: { lines: Lines; labelling: boolean; namesBooks: boolean } = $props();
  let body: HTMLElement;
  const spaced = (words: TaggedWord[]): string => words.map(({ word }) => word).join(' ');
  const showsLabels = $derived(labelling || lines.shown.some(({ label }) => label));
  const currentKey = $derived(keyOf(lines.shown[lines.row]));

  // The keyboard follows the current line, unless it is in use elsewhere.
  $effect(() => {
    void currentKey;
    const isFree = document.activeElement === document.body || body.contains(document.activeElement);
    const row = body.querySelector('.current');
    if (isFree && !row?.contains(document.activeElement)) row?.querySelector('button')?.focus();
    else if (labelling) row?.scrollIntoView({ block: 'nearest' });
  });

  function onkeydown(event: KeyboardEvent): void {
    const isFree = event.target === document.body || body.contains(event.target as Node);
    const isBeside = labelling && (event.target as Element).matches('aside button:not(dialog *)');
    if (!(isFree || isBeside) || !/^Arrow(Up|Down)$/.test(event.key)) return;
    event.preventDefault();
    lines.move(event.key === 'ArrowUp' ? -1 : 1);
  }
</script>

<svelte:window {onkeydown} />

<table>
  <thead class="unseen">
    <tr>
      {#each [t.ticked, t.chapter, t.left, t.hit, t.right, ...(showsLabels ? [t.label] : [])] as heading (heading)}
        <th scope="col">{heading}</th>
      {/each}
    </tr>
  </thead>
  <tbody bind:this={body} lang="zh">
    {#each lines.shown as line, row (keyOf(line))}
      {const tabindex = $derived(row === lines.row ? 0 : -1)}
      <tr class={{ current: row === lines.row, labelling }} onpointerdown={() => (lines.row = row)}>
        <td>
          <input
            type="checkbox"
            aria-label={t.tick(row + 1)}
            {tabindex}
            bind:checked={() => lines.isTicked(line), () => lines.toggle(line)}
          />
        </td>
        <td class="note"><p class="clipped" title={t.chapter}>{namesBooks ? line.book : ''} {line.chapter}</p></td>
        <td class="context left"><p class="chinese">{spaced(line.left)}</p></td>
        <td>
          <button class="link chinese" title={t.open} {tabindex} onclick={() => showInReader(line.bookId, line)}>
            {#each line.hit as { word, tag }, at (at)}<span>{word}<sub>{tag}</sub></span>{/each}
          </button>
        </td>
        <td class="context"><p class="chinese">{spaced(line.right)}</p></td>
        {#if showsLabels}<td><p class="label clipped" title={line.label}>{line.label}</p></td>{/if}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  td {
    padding-inline: 0.25rem;
  }

  input {
    display: block;
  }

  .current:is(.labelling, :focus-within) {
    background: var(--accent-wash);
  }

  .label {
    width: 5.5rem;
    color: var(--accent);
    font-size: 0.8125rem;
  }

  .clipped {
    max-width: 8rem;
  }

  /* The two contexts share the room that is left, and fade where they are cut off. */
  .context {
    width: 50%;
    max-width: 0;
  }

  .context p {
    display: flex;
    overflow: hidden;
    white-space: nowrap;
    word-spacing: 0.15em;
    mask-image: linear-gradient(to left, transparent, black 2em);
  }

  .left p {
    justify-content: flex-end;
    mask-image: linear-gradient(to right, transparent, black 2em);
  }

  button {
    display: flex;
    justify-content: start;
    max-width: 22rem;
    outline-offset: -1px;
    overflow: hidden;
    font-weight: 600;
  }

  sub {
    margin-inline-start: 0.125rem;
    color: var(--ink-soft);
    font: 0.6875rem/0 var(--face-interface);
    vertical-align: baseline;
  }
</style>
