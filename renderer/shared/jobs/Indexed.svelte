<!-- @component Shows its children only while the books are tagged with today's model, dictionary and corrections. -->
<script lang="ts">
  import { type Snippet, untrack } from 'svelte';
  import { subjects } from '../../../main/contract/jobs.ts';
  import { Busy, Empty, Failure } from '../components/index.ts';
  import { Action, api, edits, Query, view, workspace } from '../state/index.ts';
  import JobStatus from './JobStatus.svelte';
  import { t } from './messages.ts';

  let { bookIds, children }: { bookIds: number[]; children: Snippet } = $props();
  const subject = $derived(subjects.index(view.model.checksum, view.domain, bookIds));
  const job = $derived(workspace.jobs.find((each) => each.subject === subject && each.state !== 'done'));
  const starting = new Action();
  const start = (): Promise<void> => starting.run(() => api.startIndexing({ ...view.choice, bookIds }));

  const check = new Query(async () => {
    // Unlike a count, this is cheap enough to ask with every new overview.
    void workspace.jobs;
    return { subject, index: await edits.following(api.indexState({ ...view.choice, bookIds })) };
  });
  const index = $derived(check.answer?.subject === subject ? check.answer.index : undefined);

  // The first tagging takes a while, and so waits to be asked for. Catching up with a change does not.
  $effect(() => {
    if (check.answer?.index === 'outdated') untrack(() => index && !job && start());
  });
</script>

{#if index === 'current'}
  {@render children()}
{:else if job}
  <section class="card stack">
    <h2>{t.tagging}</h2>
    <JobStatus {job} />
  </section>
{:else if check.problem || starting.problem}
  <Failure problem={check.problem ?? starting.problem} />
{:else if index === 'unfinished' && !check.busy}
  <Empty icon="words" title={t.untaggedTitle} hint={t.untaggedHint}>
    <button class="primary" disabled={starting.busy} onclick={start}>{t.tagText}</button>
  </Empty>
{:else}
  <Busy />
{/if}
