<script lang="ts">
  import { subjects } from '../../../main/contract/jobs.ts';
  import type { IterationReport, AdaptionRun } from '../../../main/contract/models.ts';
  import {
    Action,
    Answer,
    api,
    Failure,
    JobStatus,
    moment,
    Query,
    view,
    whole,
    workspace,
  } from '../../shared/index.ts';
  import DiscoveredWords from './DiscoveredWords.svelte';
  import Gains from './Gains.svelte';
  import IterationTable from './IterationTable.svelte';
  import Losses from './Losses.svelte';
  import { t } from './messages.ts';
  import SelectionCharts from './SelectionCharts.svelte';

  let { run }: { run: AdaptionRun } = $props();
  const runId = $derived(run.id);
  const job = $derived(workspace.jobAbout(subjects.run(runId)));
  const stage = $derived(`${job?.state} ${job?.progress?.records} ${run.finishedAt}`);
  const query = new Query(() => (void stage, api.iterations({ runId })));
  const discovery = new Query(() => (void stage, api.discovery({ runId })));
  const resuming = new Action();

  const iterations = $derived(query.answer ?? []);
  const interim = $derived(workspace.models.find(({ name }) => name === discovery.answer?.interim)?.name);
  const planned = $derived(run.settings.iterations);
  const trained = $derived(iterations.filter(({ losses }) => losses).length);
  const categories = $derived(
    Array.from({ length: run.finishedAt ? iterations.length : planned }, (_, index) => String(index + 1)),
  );
  const total = (key: keyof Pick<IterationReport, 'chosen' | 'newWords'>): number =>
    iterations.reduce((sum, each) => sum + each[key], 0);
</script>

<section class="card stack">
  <div>
    <h2 class="clipped">{run.name}</h2>
    <p class="note">
      {t.about(
        run.base,
        run.books.map(({ name }) => name),
        moment(run.startedAt),
      )}
    </p>
  </div>
  <ul class="figures">
    <li><b>{whole((discovery.answer?.total ?? 0) + total('newWords'))}</b> {t.wordsLearned}</li>
    {#if planned > 0}
      <li><b>{trained} / {planned}</b> {t.iterationsDone}</li>
      <li><b>{whole(total('chosen'))}</b> {t.sentencesChosen}</li>
    {/if}
    {#if run.taught}
      <li>
        <b>{whole(run.taught.corpora.reduce((sum, { sentences }) => sum + sentences, 0))}</b>
        {t.sentencesChecked}
      </li>
    {/if}
  </ul>
  <div class="status">
    {#if run.finishedAt}
      <div class="spread">
        <p role="status">{t.ready} {!query.busy && trained < planned ? t.endedEarly(trained, planned) : ''}</p>
        {#if trained > 0}<button onclick={() => view.showModel(run.name, 'domains')}>{t.compareDomains}</button>{/if}
        <button class="primary" onclick={() => view.showModel(run.name, 'reader')}>{t.readResult}</button>
      </div>
    {:else if job}
      <JobStatus {job} />
    {:else}
      <div class="spread">
        <p>{t.unfinished}</p>
        <button onclick={() => resuming.run(() => api.resumeAdaption({ runId }))}>{t.resume}</button>
      </div>
      <Failure problem={resuming.problem} />
    {/if}
  </div>
  {#if interim && !run.finishedAt}
    <div class="status spread">
      <p>{t.meanwhile(interim)}</p>
      <button class="primary" onclick={() => view.showModel(interim, 'reader')}>{t.readNow}</button>
    </div>
  {/if}
</section>

{#if discovery.answer}<DiscoveredWords groups={discovery.answer.groups} />{/if}

{#if run.finishedAt}
  {#key runId}<Gains {runId} />{/key}
{/if}

<Answer {query}>
  {#snippet children(list)}
    {#if list.length > 0}
      {#if run.settings.method === 'standard'}<p class="note">{t.purpose}</p>{/if}
      <SelectionCharts iterations={list} {categories} />
      <IterationTable {runId} iterations={list} />
      <Losses iterations={list} {categories} />
    {:else if !run.finishedAt}
      <p class="note waiting">{t.firstReading}</p>
    {/if}
  {/snippet}
</Answer>

<style>
  h2 {
    font: 600 1.25rem/1.6 var(--face-text);
  }

  .status {
    padding-top: 0.875rem;
    border-top: 1px solid var(--rule);
  }

  .waiting {
    padding: 3rem;
    text-align: center;
  }
</style>
