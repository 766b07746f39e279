<!-- @component All that a search finds: its lines, and beside them what is counted of them. -->
<script lang="ts">
  import type { Question } from '../../../../main/contract/calls/counts.ts';
  import { rateOf } from '../../../../main/contract/counts.ts';
  import { api, edits, Failure, Pager, Pages, Query, study, TabBar, TableCard } from '../../../shared/index.ts';
  import Collocates from './Collocates.svelte';
  import CorrectHitsDialog from './correct/CorrectHitsDialog.svelte';
  import Labels from './labels/Labels.svelte';
  import { Lines } from './lines.svelte.ts';
  import LineTable from './LineTable.svelte';
  import { t } from './messages.ts';
  import OtherCuts from './OtherCuts.svelte';
  import SampleDialog from './SampleDialog.svelte';
  import { PANELS, selection } from './selection.svelte.ts';
  import SlotTally from './SlotTally.svelte';
  import Steps from './Steps.svelte';

  let { asked }: { asked: Question<'hitCount'> } = $props();
  const ORDERS = ['text', 'hit', 'left', 'right'] as const;
  const { order, panel } = selection;

  const sets = new Query(() => edits.following(api.labelSets({})));
  const set = $derived(sets.answer?.find(({ id }) => id === selection.labelSetId.value) ?? sets.answer?.at(0));
  const narrowed = $derived({ ...asked, steps: selection.steps });
  const labelSetId = $derived(set?.id);
  const question = $derived({ ...narrowed, order: order.value, labelSetId });
  // The lines are asked for first, since the rest is slower.
  const lines = new Lines(
    () => narrowed,
    () => labelSetId,
  );
  const count = new Query(() => study.following(api.hitCount(asked)));
  const cuts = new Pages(() => asked, api.otherCuts, 20);

  const { pages, selected } = lines;
  const { hits: kept, terms } = $derived(selected.answer ?? { hits: 0, terms: [] });
  const missed = $derived(cuts.query.busy ? 0 : (cuts.query.answer?.occurrences ?? 0));
  const summary = $derived.by(() => {
    if (count.busy) return '…';
    if (!count.answer) return '';
    const { hits, words } = count.answer;
    return selection.steps.length > 0 ? t.kept(kept, hits) : t.hits(hits, words, rateOf(hits, words));
  });
  let dialog: 'sample' | 'correct' | undefined = $state();
  const onclose = (): void => (dialog = undefined);
</script>

<div class="hits">
  <TableCard title={t.lines} question={{ table: 'concordance', ...question }} query={pages.query}>
    {#snippet heading()}
      <div class="row summary">
        <p class="note" role="status">{summary}</p>
        <Steps {terms} />
      </div>
    {/snippet}
    {#snippet controls()}
      <select aria-label={t.order} bind:value={order.value}>
        {#each ORDERS as each (each)}<option value={each}>{t[`${each}Order`]}</option>{/each}
      </select>
      <button disabled={kept < 2} onclick={() => (dialog = 'sample')}>{t.sample}</button>
    {/snippet}
    {#snippet children(shown)}
      <Failure problem={count.problem} />
      {#if shown.length > 0}<LineTable
          {lines}
          labelling={!!set && panel.value === 'labels'}
          namesBooks={study.booksOf(asked.text).length > 1}
        />{/if}
      <div class="spread">
        <p class="row note">
          {#if kept > 0}
            <button class="link" onclick={() => (dialog = 'correct')}>
              {t.correctChosen(lines.ticked?.length, kept)}
            </button>
          {/if}
          {#if lines.ticked}<button class="link" onclick={() => lines.untick()}>{t.untick}</button>{/if}
          {#if missed > 0}<button class="link" onclick={() => (panel.value = 'otherCuts')}>
              {t.missed(missed)}
            </button>{/if}
        </p>
        {#if selected.answer}<Pager bind:offset={pages.offset} size={pages.size} total={kept} />{/if}
      </div>
    {/snippet}
  </TableCard>
  {#if count.answer}
    <aside>
      <TabBar label={t.aboutHits} tabs={PANELS.map((name) => ({ name, title: t[name] }))} bind:current={panel.value} />
      {#if panel.value === 'collocates'}
        <Collocates asked={narrowed} />
      {:else if panel.value === 'tally'}
        <SlotTally {asked} {terms} />
      {:else if panel.value === 'labels'}
        {#if sets.answer}<Labels {asked} {lines} sets={sets.answer} {set} />{/if}
      {:else}
        <OtherCuts {asked} pages={cuts} />
      {/if}
    </aside>
  {/if}
</div>

{#if dialog === 'sample'}<SampleDialog {onclose} />{/if}
{#if dialog === 'correct'}<CorrectHitsDialog asked={narrowed} ticked={lines.ticked} {terms} {onclose} />{/if}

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

  .summary {
    row-gap: 0.125rem;
  }

  p.row {
    gap: 0 1.25rem;
  }

  aside > :global(nav) {
    padding: 0 0.5rem 0.375rem;
  }
</style>
