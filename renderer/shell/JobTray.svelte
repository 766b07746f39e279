<!-- @component Work that is unfinished, or that ended out of sight. An export has no screen, so it stays here. -->
<script lang="ts">
  import { SvelteSet } from 'svelte/reactivity';
  import { type Job, type JobKind, subjects } from '../../main/contract/jobs.ts';
  import { drops, ExportOutcome, isActive, type ScreenName, statusOf, view, workspace } from '../shared/index.ts';
  import { t } from '../shared/jobs/messages.ts';

  const SCREEN_OF: Record<JobKind, ScreenName> = {
    adapt: 'adaption',
    train: 'evaluate',
    download: 'library',
    export: 'reader',
    batch: 'batch',
    evaluate: 'evaluate',
    compare: 'domains',
    index: 'words',
  };

  const unseen = new SvelteSet<number>();
  const shown = $derived(
    workspace.jobs.filter(({ id, kind, state }) => state !== 'done' || kind === 'export' || unseen.has(id)).reverse(),
  );

  $effect(() => {
    for (const { id, kind, state } of workspace.jobs) {
      if (view.screen === SCREEN_OF[kind]) unseen.delete(id);
      else if (state !== 'done' && kind !== 'index') unseen.add(id);
    }
  });

  function show(job: Job): void {
    view.runId = workspace.runs.find(({ id }) => subjects.run(id) === job.subject)?.id;
    view.show(SCREEN_OF[job.kind]);
  }
</script>

<section aria-label={t.jobs}>
  {#each shown as job (job.id)}
    {const label = $derived(t[job.kind](job.title))}
    <div class="job">
      <button class="link" title={label} onclick={() => show(job)}><span class="clipped">{label}</span></button>
      {#if isActive(job)}<progress value={job.progress?.fraction ?? 0} aria-label={label}></progress>{/if}
      <p class={['note', job.state]}>{statusOf(job)}</p>
      {#if job.kind === 'export'}<ExportOutcome {job} />{/if}
    </div>
  {/each}
  {#if drops.receiving.busy}<p class="job note" role="status">{t.receiving}</p>{/if}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5rem;
    align-content: safe end;
    overflow-y: auto;
  }

  .job {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.3rem;
    padding: 0.5rem 0.75rem;
    border: 1px solid var(--rule);
    border-radius: var(--radius);
    background: var(--raised);
  }

  button {
    justify-content: start;
    color: var(--ink);
  }

  .failed {
    color: var(--changed);
  }

  .done {
    color: var(--good);
  }

  .note {
    font-size: 0.75rem;
  }
</style>
