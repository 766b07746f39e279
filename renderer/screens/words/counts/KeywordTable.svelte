<script lang="ts" module>
  let side: 'both' | 'text' | 'reference' = $state('both');
</script>

<script lang="ts">
  import type { Text } from '../../../../main/contract/calls/counts.ts';
  import { rateOf } from '../../../../main/contract/counts.ts';
  import { api, decimal, Pages, study, TableCard, whole } from '../../../shared/index.ts';
  import ItemName from './ItemName.svelte';
  import { t } from './messages.ts';

  let { reference }: { reference: Text } = $props();
  const question = $derived({ ...study.scope, reference, side, unit: study.unit.value, only: study.only.value });
  const pages = new Pages(() => question, api.keywords);
  const names = $derived([question.text, reference].map((text) => study.titleOf(text)));
</script>

{#snippet counted(count: number, words: number, isHigher: boolean)}
  <td class="number">{whole(count)}</td>
  <td class={['number', { higher: isHigher }]}>{decimal(rateOf(count, words))}</td>
{/snippet}

<TableCard title={t.keywords} question={{ table: 'keywords', ...question }} {pages}>
  {#snippet controls()}
    <select aria-label={t.keywordSide} bind:value={side}>
      <option value="both">{t.eitherText}</option>
      <option value="text">{t.commonerIn(names[0])}</option>
      <option value="reference">{t.commonerIn(names[1])}</option>
    </select>
  {/snippet}
  {#snippet children({ words, referenceWords, rows, total })}
    <p class="note">
      {t.size(names[0], words)}
      {t.size(names[1], referenceWords)}<br />{total === 0 ? t.nothingFound : t.keywordsHint(names[0])}
    </p>
    <table hidden={total === 0}>
      <thead>
        <tr>
          <th scope="col" rowspan="2">{t[question.unit]}</th>
          {#each names as name, index (index)}<th scope="colgroup" colspan="2" class="number text">{name}</th>{/each}
          <th scope="col" rowspan="2" class="number">{t.logLikelihood}</th>
          <th scope="col" rowspan="2" class="number">Log Ratio</th>
        </tr>
        <tr class="second">
          {#each names.keys() as index (index)}
            <th scope="col" class="number">{t.times}</th>
            <th scope="col" class="number">{t.rate}</th>
          {/each}
        </tr>
      </thead>
      <tbody>
        {#each rows as item, index (index)}
          {const lead = $derived(item.count / words - item.referenceCount / referenceWords)}
          <tr>
            <ItemName {item} text={lead < 0 ? reference : undefined} />
            {@render counted(item.count, words, lead > 0)}
            {@render counted(item.referenceCount, referenceWords, lead < 0)}
            <td class="number">{decimal(item.logLikelihood)}</td>
            <td class="number">{decimal(item.logRatio)}</td>
          </tr>
        {/each}
      </tbody>
    </table>
  {/snippet}
</TableCard>

<style>
  .text {
    padding-bottom: 0;
    border: 0;
    color: var(--ink);
    font-weight: 600;
    overflow-wrap: anywhere;
  }

  .second th {
    padding: 0.125rem 0.75rem 0.5rem;
  }

  .higher {
    color: var(--accent);
    font-weight: 600;
  }
</style>
