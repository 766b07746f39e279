<script lang="ts">
  import type { Question } from '../../../../main/contract/calls/counts.ts';
  import type { OtherCuts as Cuts, Paged } from '../../../../main/contract/counts.ts';
  import { type Pages, TableCard, whole } from '../../../shared/index.ts';
  import ItemName from '../counts/ItemName.svelte';
  import { t } from './messages.ts';

  let { asked, pages }: { asked: Question<'otherCuts'>; pages: Pages<Question<'otherCuts'>, Paged<Cuts>> } = $props();
</script>

<TableCard title={t.otherCuts} question={{ table: 'otherCuts', ...asked }} {pages}>
  {#snippet children({ applies, occurrences, rows, total })}
    <p class="note">{applies ? t.cutOtherwise(occurrences) : t.onlyPlainSearches}</p>
    <table hidden={total === 0}>
      <thead>
        <tr><th scope="col">{t.cut}</th><th scope="col" class="number">{t.times}</th></tr>
      </thead>
      <tbody>
        {#each rows as { words, search, count } (search)}
          <tr><ItemName item={{ word: words.join(' | '), search }} /><td class="number">{whole(count)}</td></tr>
        {/each}
      </tbody>
    </table>
  {/snippet}
</TableCard>
