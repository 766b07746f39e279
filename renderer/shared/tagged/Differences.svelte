<!-- @component A table of places that are read in more than one way, with a column for each reading. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Difference } from '../../../main/contract/results.ts';
  import { Pager } from '../components/index.ts';
  import { whole } from '../language.ts';
  import { showInReader } from '../state/index.ts';
  import { t } from './messages.ts';
  import TaggedText from './TaggedText.svelte';

  interface Props {
    names: string[];
    differences: Difference[];
    /** The book that they are in, for the Reader to open. */
    bookId?: number;
    actions?: Snippet<[Difference]>;
  }

  let { names, differences, bookId, actions }: Props = $props();
  let offset = $state(0);
  const PAGE = 10;
</script>

<table>
  <thead>
    <tr>
      {#each names as name, index (index)}<th scope="col">{name}</th>{/each}
      <th scope="col" class="number">{t.times}</th>
      <th scope="col">{t.context}</th>
      {#if actions}<td></td>{/if}
    </tr>
  </thead>
  <tbody>
    {#each differences.slice(offset, offset + PAGE) as difference, row (row)}
      {const { readings, count, before, after, first } = $derived(difference)}
      {const text = $derived(readings[0].map(({ word }) => word).join(''))}
      <tr>
        {#each readings as words, index (index)}<td><TaggedText {words} /></td>{/each}
        <td class="number">{whole(count)}</td>
        <td class="chinese context" lang="zh">
          {before}{#if bookId && first}<button
              class="link"
              title={t.toReader}
              onclick={() => showInReader(bookId, first.span)}
            >
              <mark>{text}</mark>
            </button>{:else}<mark>{text}</mark>{/if}{after}
        </td>
        {#if actions}<td class="actions">{@render actions(difference)}</td>{/if}
      </tr>
    {/each}
  </tbody>
</table>
<Pager bind:offset size={PAGE} total={differences.length} />

<style>
  td {
    padding-block: 0.125rem 0.5rem;
    vertical-align: baseline;
  }

  /* Wide enough for whatever a row comes to show, so that the columns stay put. */
  .actions {
    width: 10rem;
    text-align: end;
    white-space: nowrap;
  }

  .context {
    color: var(--ink-soft);
    font-size: 0.9375rem;
  }
</style>
