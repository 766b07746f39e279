<script lang="ts">
  import type { Question } from '../../../../main/contract/calls/counts.ts';
  import { api, decimal, Pager, whole } from '../../../shared/index.ts';
  import ItemName from '../counts/ItemName.svelte';
  import { Pages } from '../counts/pages.svelte.ts';
  import TableCard from '../counts/TableCard.svelte';
  import { t } from './messages.ts';

  let { asked }: { asked: Question<'hitCount'> } = $props();
  let reach = $state(5);
  const question = $derived({ ...asked, reach });
  const pages = new Pages(() => question, api.collocates, 20);
</script>

<TableCard title={t.collocates} question={{ table: 'collocates', ...question }} query={pages.query}>
  {#snippet controls()}
    <select aria-label={t.reach} bind:value={reach}>
      {#each [1, 2, 3, 4, 5, 10] as words (words)}<option value={words}>{t.within(words)}</option>{/each}
    </select>
  {/snippet}
  {#snippet children({ rows, total })}
    <p class="note">{total > 0 ? t.collocatesHint : t.noCollocates}</p>
    <table hidden={total === 0}>
      <thead>
        <tr>
          <th scope="col">{t.word}</th>
          {#each [t.together, t.inAll, 'logDice'] as name (name)}<th scope="col" class="number">{name}</th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each rows as item, index (index)}
          <tr>
            <ItemName {item} />
            <td class="number">{whole(item.together)}</td>
            <td class="number">{whole(item.count)}</td>
            <td class="number">{decimal(item.logDice)}</td>
          </tr>
        {/each}
      </tbody>
    </table>
    <Pager bind:offset={pages.offset} size={pages.size} {total} />
  {/snippet}
</TableCard>
