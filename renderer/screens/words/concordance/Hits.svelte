<!-- @component All that a search finds. The first page of lines is asked for first, since the rest is slower. -->
<script lang="ts" module>
  import type { Question } from '../../../../main/contract/calls/counts.ts';
  import { api, Failure, Pager, Query, Remembered, TabBar } from '../../../shared/index.ts';
  import { type Bookmark, Pages } from '../counts/pages.svelte.ts';

  const ORDERS = ['text', 'left', 'right'] as const;
  const PANELS = ['collocates', 'otherCuts'] as const;
  const order = new Remembered<Question<'concordance'>['order']>('line order', 'text');
  const bookmark: Bookmark = {};
</script>

<script lang="ts">
  import { rateOf } from '../../../../main/contract/counts.ts';
  import { study } from '../counts/study.svelte.ts';
  import TableCard from '../counts/TableCard.svelte';
  import Collocates from './Collocates.svelte';
  import LineTable from './LineTable.svelte';
  import { t } from './messages.ts';
  import OtherCuts from './OtherCuts.svelte';

  let { asked }: { asked: Question<'hitCount'> } = $props();
  const question = $derived({ ...asked, order: order.value });
  const pages = new Pages(() => question, api.concordance, 25, bookmark);
  const count = new Query(() => study.following(api.hitCount(asked)));
  const cuts = new Pages(() => asked, api.otherCuts, 20);
  const missed = $derived(cuts.query.busy ? 0 : (cuts.query.answer?.occurrences ?? 0));
  let panel: (typeof PANELS)[number] = $state('collocates');
</script>

<div class="hits">
  <TableCard title={t.lines} question={{ table: 'concordance', ...question }} query={pages.query}>
    {#snippet heading()}
      {const { hits, words } = $derived(count.answer ?? { hits: 0, words: 0 })}
      <p class="note" role="status">{count.busy || count.problem ? '…' : t.hits(hits, words, rateOf(hits, words))}</p>
    {/snippet}
    {#snippet controls()}
      <select aria-label={t.order} bind:value={order.value}>
        {#each ORDERS as each (each)}<option value={each}>{t[`${each}Order`]}</option>{/each}
      </select>
    {/snippet}
    {#snippet children(lines)}
      <Failure problem={count.problem} />
      {#if lines.length > 0}<LineTable {lines} namesBooks={study.booksOf(asked.text).length > 1} />{/if}
      <div class="spread">
        <p class="note">
          {#if missed > 0}<button class="link" onclick={() => (panel = 'otherCuts')}>{t.missed(missed)}</button>{/if}
        </p>
        {#if count.answer}<Pager bind:offset={pages.offset} size={pages.size} total={count.answer.hits} />{/if}
      </div>
    {/snippet}
  </TableCard>
  {#if count.answer}
    <aside>
      <TabBar label={t.aboutHits} tabs={PANELS.map((name) => ({ name, title: t[name] }))} bind:current={panel} />
      {#if panel === 'collocates'}<Collocates {asked} />{:else}<OtherCuts {asked} pages={cuts} />{/if}
    </aside>
  {/if}
</div>

<style>
  .hits {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 22rem;
    gap: 0.75rem;
    align-items: start;
  }

  @media (width < 68rem) {
    .hits {
      grid-template-columns: minmax(0, 1fr);
    }
  }

  aside > :global(nav) {
    padding: 0 0.5rem 0.375rem;
  }
</style>
