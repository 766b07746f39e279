<!-- @component A table of places that are read in more than one way, with a column for each reading. -->
<script lang="ts">
  import type { Difference } from '../../../main/contract/results.ts';
  import { Pager } from '../components/index.ts';
  import { whole } from '../language.ts';
  import { t } from './messages.ts';
  import TaggedText from './TaggedText.svelte';

  let { names, differences }: { names: string[]; differences: Difference[] } = $props();
  let offset = $state(0);
  const PAGE = 10;
</script>

<table>
  <thead>
    <tr>
      {#each names as name, index (index)}<th scope="col">{name}</th>{/each}
      <th scope="col" class="number">{t.times}</th>
      <th scope="col">{t.context}</th>
    </tr>
  </thead>
  <tbody>
    {#each differences.slice(offset, offset + PAGE) as { readings, count, before, after }, row (row)}
      <tr>
        {#each readings as words, index (index)}<td><TaggedText {words} /></td>{/each}
        <td class="number">{whole(count)}</td>
        <td class="chinese context" lang="zh">
          {before}<mark>{readings[0].map(({ word }) => word).join('')}</mark>{after}
        </td>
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

  .context {
    color: var(--ink-soft);
    font-size: 0.9375rem;
  }
</style>
