<script lang="ts">
  import { rateOf } from '../../../../main/contract/counts.ts';
  import { api, decimal, Pages, study, TableCard, whole } from '../../../shared/index.ts';
  import ItemName from './ItemName.svelte';
  import ListForm from './ListForm.svelte';
  import { t } from './messages.ts';

  const question = $derived({ ...study.scope, unit: study.unit.value, only: study.only.value });
  const pages = new Pages(() => question, api.frequencies);
</script>

<ListForm />
<TableCard title={t.frequencyList} question={{ table: 'frequencies', ...question }} {pages}>
  {#snippet children({ words, rows, total })}
    <p class="note">{t.size(study.titleOf(question.text), words)} {total === 0 ? t.nothingFound : ''}</p>
    <table hidden={total === 0}>
      <thead>
        <tr>
          <th scope="col" class="number rank">{t.rank}</th>
          <th scope="col">{t[question.unit]}</th>
          <th scope="col" class="number">{t.times}</th>
          <th scope="col" class="number">{t.rate}</th>
        </tr>
      </thead>
      <tbody>
        {#each rows as item, index (index)}
          <tr>
            <td class="number note">{whole(pages.offset + index + 1)}</td>
            <ItemName {item} />
            <td class="number">{whole(item.count)}</td>
            <td class="number">{decimal(rateOf(item.count, words))}</td>
          </tr>
        {/each}
      </tbody>
    </table>
  {/snippet}
</TableCard>

<style>
  .rank {
    width: 3rem;
  }
</style>
