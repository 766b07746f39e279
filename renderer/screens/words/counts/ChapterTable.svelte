<script lang="ts">
  import { rateOf } from '../../../../main/contract/counts.ts';
  import { api, decimal, Pages, study, TableCard, whole } from '../../../shared/index.ts';
  import { t } from './messages.ts';

  let showsRates = $state(false);
  const question = $derived({ ...study.scope, list: study.list.value });
  const pages = new Pages(() => question, api.chapterTable, 40);
  const namesBooks = $derived(study.booksOf(question.text).length > 1);
</script>

{#snippet cells(words: number, counts: number[])}
  <td class="number note">{whole(words)}</td>
  {#each counts as count, index (index)}
    <td class={['number', { none: count === 0 }]}>{showsRates ? decimal(rateOf(count, words)) : whole(count)}</td>
  {/each}
{/snippet}

<TableCard title={t.chapterTable} question={{ table: 'chapterTable', ...question }} {pages}>
  {#snippet controls()}
    <label class="check"><input type="checkbox" bind:checked={showsRates} />{t.rate}</label>
  {/snippet}
  {#snippet children({ words, terms, totals, rows })}
    <p class="note">{t.size(study.titleOf(question.text), words)}</p>
    <div class="scroller">
      <table>
        <thead>
          <tr>
            <th scope="col">{t.chapter}</th>
            <th scope="col" class="number">{t.words}</th>
            {#each terms as term (term)}
              <th scope="col" class="number">
                <button class="link chinese" onclick={() => study.showLines(term)}>{term}</button>
              </th>
            {/each}
          </tr>
        </thead>
        <tbody>
          <tr class="all"><th scope="row">{t.wholeText}</th>{@render cells(words, totals)}</tr>
          {#each rows as row, index (index)}
            <tr>
              <th scope="row" title={row.title}>
                <p class="clipped">
                  <span class="note">{namesBooks ? row.book : ''} {row.chapter}</span>
                  {row.title || t.opening}
                </p>
              </th>
              {@render cells(row.words, row.counts)}
            </tr>
          {/each}
        </tbody>
      </table>
    </div>
  {/snippet}
</TableCard>

<style>
  .scroller {
    overflow-x: auto;
  }

  th:first-child {
    position: sticky;
    left: 0;
    background: var(--raised);
  }

  th p {
    width: 13rem;
  }

  .all {
    font-weight: 600;
  }

  .none {
    color: var(--ink-soft);
  }
</style>
