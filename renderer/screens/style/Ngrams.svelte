<script lang="ts">
  import { rateOf } from '../../../main/contract/counts.ts';
  import { MAX_N, type NgramTable } from '../../../main/contract/style.ts';
  import { api, decimal, meaningOf, Pages, say, study, TableCard, whole } from '../../shared/index.ts';
  import Choice from './Choice.svelte';
  import { choices } from './choices.svelte.ts';
  import { t } from './messages.ts';

  const LENGTHS = Array.from({ length: MAX_N }, (_, at) => at + 1);
  const question = $derived({ ...study.scope, unit: choices.unit.value, n: choices.n.value });
  // The last answer stays on show until the next comes, and must be read as it was asked.
  const pages = new Pages(
    () => question,
    async (asked) => ({ unit: asked.unit, ...(await api.ngrams(asked)) }),
  );

  function meaningsOf({ items }: NgramTable['rows'][number]): string {
    return items.map((tag) => say(meaningOf(tag) ?? { en: tag, zh: tag })).join(' + ');
  }
</script>

<div class="row beside-pickers">
  <Choice
    label={t.unit}
    values={['word', 'character', 'tag']}
    nameOf={(unit) => t[unit]}
    bind:value={choices.unit.value}
  />
  <Choice label={t.length} values={LENGTHS} bind:value={choices.n.value} />
</div>
<TableCard title={t.ngrams} question={{ table: 'ngrams', ...question }} {pages}>
  {#snippet children({ unit, runs, rows, total })}
    <p class="note">{t.ngramsHint(runs, total)}</p>
    <table hidden={total === 0}>
      <thead>
        <tr>
          <th scope="col" class="number rank">{t.rank}</th>
          <th scope="col">{t[unit]}</th>
          <th scope="col" class="number">{t.times}</th>
          <th scope="col" class="number">{t.rateOfRuns}</th>
        </tr>
      </thead>
      <tbody>
        {#each rows as row, index (index)}
          <tr>
            <td class="number note">{whole(pages.offset + index + 1)}</td>
            <th scope="row">
              <button class={['link', { chinese: unit !== 'tag' }]} onclick={() => study.showLines(row.search)}>
                {row.items.join(unit === 'character' ? '' : ' ')}
              </button>
              {#if unit === 'tag'}<span class="note">{meaningsOf(row)}</span>{/if}
            </th>
            <td class="number">{whole(row.count)}</td>
            <td class="number">{decimal(rateOf(row.count, runs))}</td>
          </tr>
        {/each}
      </tbody>
    </table>
  {/snippet}
</TableCard>

<style>
  table {
    max-width: 50rem;
  }

  .rank {
    width: 3rem;
  }

  button {
    margin-inline-end: 0.5rem;
    word-spacing: 0.25em;
  }
</style>
