<!-- @component Shows its children only while the books are tagged with today's model, dictionary and corrections. -->
<script module lang="ts">
  /** The taggings that have begun and are not done. One that the user has cancelled waits to be asked for. */
  const begun: Record<string, boolean> = {};
</script>

<script lang="ts">
  import { type Snippet, untrack } from 'svelte';
  import type { Choice } from '../../../main/contract/calls/parts.ts';
  import { subjects } from '../../../main/contract/jobs.ts';
  import { Busy, Empty, Failure } from '../components/index.ts';
  import { Action, api, edits, Query, view, workspace } from '../state/index.ts';
  import JobStatus from './JobStatus.svelte';
  import { t } from './messages.ts';

  interface Props {
    bookIds: number[];
    /** By default, the one on show. */
    choice?: Choice;
    children: Snippet;
  }

  let { bookIds, choice = view.choice, children }: Props = $props();
  const { checksum } = $derived(workspace.models.find(({ name }) => name === choice.model) ?? view.model);
  const subject = $derived(subjects.index(checksum, choice.domain, bookIds));
  const job = $derived(workspace.jobs.find((each) => each.subject === subject && each.state !== 'done'));
  const starting = new Action();

  function start(): Promise<void> {
    begun[subject] = true;
    const [request, wasWhole] = [{ ...choice, bookIds }, index === 'outdated'];
    return starting.run(async () => {
      if (!wasWhole || !(await api.catchUpIndexes(request))) await api.startIndexing(request);
      await workspace.reload();
    });
  }

  const check = new Query(async () => {
    // Unlike a count, this is cheap enough to ask with every new overview.
    void workspace.jobs;
    return { subject, index: await edits.following(api.indexState({ ...choice, bookIds })) };
  });
  const index = $derived(check.answer?.subject === subject ? check.answer.index : undefined);

  $effect(() => {
    const state = check.answer?.index;
    untrack(() => {
      if (index === 'current') begun[subject] = false;
      else if (job) begun[subject] = true;
      else if (index && (state === 'outdated' || !begun[subject])) void start();
    });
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
{:else if index === 'unfinished' && !check.busy && !starting.busy}
  <Empty icon="words" title={t.untaggedTitle} hint={t.untaggedHint}>
    <button class="primary" onclick={start}>{t.tagText}</button>
  </Empty>
{:else}
  <Busy />
{/if}
