<!-- @component Work that is unfinished, or that ended out of sight. An export has no screen, so it stays here. -->
<script lang="ts">
  import { SvelteSet } from 'svelte/reactivity';
  import { type Job, type JobKind, subjects } from '../../main/contract/jobs.ts';
  import { drops, type ScreenName, view, workspace } from '../shared/index.ts';
  import { t } from '../shared/jobs/messages.ts';
  import JobCard from './JobCard.svelte';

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
    workspace.jobs.filter(({ id, kind, state }) => state !== 'done' || kind === 'export' || unseen.has(id)),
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
    <JobCard {job} onshow={() => show(job)} onseen={() => unseen.delete(job.id)} />
  {/each}
  {#if drops.receiving.busy}<p class="note" role="status">{t.receiving}</p>{/if}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5rem;
    align-content: safe end;
    overflow-y: auto;
  }
</style>
