<!-- @component All that a search finds. The first page of lines is asked for first, since the rest is slower. -->
<script lang="ts" module>
  import type { Question } from '../../../../main/contract/calls/counts.ts';
  import { api, Failure, Pager, Query, Remembered } from '../../../shared/index.ts';

  const ORDERS = ['text', 'left', 'right'] as const;
  const order = new Remembered<Question<'concordance'>['order']>('line order', 'text');
</script>

<script lang="ts">
  import { rateOf } from '../../../../main/contract/counts.ts';
  import { Pages } from '../counts/pages.svelte.ts';
  import { study } from '../counts/study.svelte.ts';
  import TableCard from '../counts/TableCard.svelte';
  import Collocates from './Collocates.svelte';
  import LineTable from './LineTable.svelte';
  import { t } from './messages.ts';
  import OtherCuts from './OtherCuts.svelte';

  let { asked }: { asked: Question<'hitCount'> } = $props();
  const question = $derived({ ...asked, order: order.value });
  const pages = new Pages(() => question, api.concordance, 20);
  const count = new Query(() => study.following(api.hitCount(asked)));
  const cuts = new Pages(() => asked, api.otherCuts, 10);
  const missed = $derived(cuts.query.busy ? 0 : (cuts.query.answer?.occurrences ?? 0));
  let below: HTMLElement | undefined = $state();
</script>

<TableCard title={t.lines} question={{ table: 'concordance', ...question }} query={pages.query}>
  {#snippet controls()}
    <select aria-label={t.order} bind:value={order.value}>
      {#each ORDERS as each (each)}<option value={each}>{t[`${each}Order`]}</option>{/each}
    </select>
  {/snippet}
  {#snippet children(lines)}
    {const { hits, words } = $derived(count.answer ?? { hits: 0, words: 0 })}
    <p class="note" role="status">
      {count.busy || count.problem ? '…' : t.hits(hits, words, rateOf(hits, words))}
      {#if missed > 0}<button class="link" onclick={() => below?.scrollIntoView()}>{t.missed(missed)}</button>{/if}
    </p>
    <Failure problem={count.problem} />
    {#if lines.length > 0}<LineTable {lines} namesBooks={study.booksOf(asked.text).length > 1} />{/if}
    <Pager bind:offset={pages.offset} size={pages.size} total={hits} />
  {/snippet}
</TableCard>
{#if count.answer}
  <div bind:this={below} class="columns"><OtherCuts {asked} pages={cuts} /><Collocates {asked} /></div>
{/if}

<style>
  .note {
    line-height: 1.5rem;
  }
</style>
