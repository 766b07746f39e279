<script lang="ts">
  import { subjects } from '../../../../main/contract/jobs.ts';
  import type { ModelSummary } from '../../../../main/contract/models.ts';
  import { Action, api, Failure, JobStatus, view, workspace } from '../../../shared/index.ts';
  import { t } from '../messages.ts';
  import Agreement from './Agreement.svelte';

  let { model, chosen }: { model: ModelSummary; chosen: string[] } = $props();
  const bookId = $derived(view.bookId);
  const job = $derived(
    bookId === undefined ? undefined : workspace.jobAbout(subjects.comparison(model.checksum, bookId, chosen)),
  );
  const obstacle = $derived(bookId === undefined ? t.needBook : chosen.length < 2 ? t.needTwo : undefined);
  const starting = new Action();

  async function compare(): Promise<void> {
    if (bookId !== undefined) await api.startComparison({ model: model.name, bookId, domains: chosen });
  }
</script>

<section class="card stack">
  <div class="spread">
    <div>
      <h2>{t.outputs}</h2>
      <p class="note">{obstacle ?? t.outputsHint}</p>
    </div>
    {#if !obstacle}
      <button
        class={{ primary: !job }}
        disabled={starting.busy || (job && job.state !== 'done')}
        onclick={() => starting.run(compare)}
      >
        {job?.state === 'done' ? t.compareAgain : t.compare}
      </button>
    {/if}
  </div>
  <Failure problem={starting.problem} />
  {#if job?.state === 'done'}
    {#key job.id}<Agreement id={job.id} model={model.name} bookId={bookId as number} />{/key}
  {:else if job}
    <JobStatus {job} />
  {/if}
</section>
