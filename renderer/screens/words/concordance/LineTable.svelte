<script lang="ts">
  import type { ConcordanceLine } from '../../../../main/contract/counts.ts';
  import type { TaggedWord } from '../../../../main/contract/results.ts';
  import { showInReader } from '../../../shared/index.ts';
  import { t } from './messages.ts';

  let { lines, namesBooks }: { lines: ConcordanceLine[]; namesBooks: boolean } = $props();
  const spaced = (words: TaggedWord[]): string => words.map(({ word }) => word).join(' ');
</script>

<table>
  <thead class="unseen">
    <tr>
      {#each [t.chapter, t.left, t.hit, t.right] as heading (heading)}<th scope="col">{heading}</th>{/each}
    </tr>
  </thead>
  <tbody lang="zh">
    {#each lines as line, index (index)}
      <tr>
        <td class="note"><p class="clipped" title={t.chapter}>{namesBooks ? line.book : ''} {line.chapter}</p></td>
        <td class="context left"><p class="chinese">{spaced(line.left)}</p></td>
        <td>
          <button class="link chinese" title={t.open} onclick={() => showInReader(line.bookId, line)}>
            {#each line.hit as { word, tag }, at (at)}<span>{word}<sub>{tag}</sub></span>{/each}
          </button>
        </td>
        <td class="context"><p class="chinese">{spaced(line.right)}</p></td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  td {
    padding-inline: 0.375rem;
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
    max-width: 20rem;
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
