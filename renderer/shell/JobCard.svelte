<!-- @component One job in the sidebar. All that can be done with it can be done here, since its screen may not show it. -->
<script lang="ts">
  import type { Job } from '../../main/contract/jobs.ts';
  import { Action, ExportOutcome, IconButton, isActive, say, statusOf } from '../shared/index.ts';
  import JobButtons from '../shared/jobs/JobButtons.svelte';
  import { t } from '../shared/jobs/messages.ts';

  let { job, onshow, onseen }: { job: Job; onshow: () => void; onseen: () => void } = $props();
  const action = new Action();
  const id = $derived(job.id);
  const label = $derived(t[job.kind](job.title));
  const exported = $derived(job.kind === 'export' && job.state === 'done');
  const problem = $derived(action.problem ?? job.problem);
</script>

<div class="job">
  <button class="link" title={label} onclick={onshow}><span class="clipped">{label}</span></button>
  {#if isActive(job)}<progress value={job.progress?.fraction ?? 0} aria-label={label}></progress>{/if}
  <div class="status">
    <p class={['note', job.state]}>{statusOf(job)}</p>
    {#if job.state !== 'done'}
      <JobButtons {job} {action} small />
    {:else if !exported}
      <IconButton icon="close" label={t.button(t.dismiss, label)} onclick={onseen} />
    {/if}
  </div>
  {#if problem}<p class="failed" role={job.kind === 'export' ? 'alert' : undefined}>{say(problem)}</p>{/if}
  {#if exported}<ExportOutcome {id} />{/if}
</div>

<style>
  .job {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.3rem;
    padding: 0.5rem 0.75rem;
    border: 1px solid var(--rule);
    border-radius: var(--radius);
    background: var(--raised);
  }

  .link {
    justify-content: start;
    color: var(--ink);
  }

  .status {
    display: flex;
    align-items: center;
  }

  .status p {
    flex: 1;
  }

  .job > :global(.row) {
    flex-wrap: nowrap;
    gap: 0;
    justify-content: space-between;
    font-size: 0.75rem;
  }

  .job > :global(.row > button) {
    padding-inline: 0.5rem;
  }

  .status > :global(button),
  .job > :global(.row > button:last-child) {
    min-height: 1.5rem;
    padding: 0 0.15rem;
  }

  p {
    font-size: 0.75rem;
    overflow-wrap: anywhere;
  }

  .failed {
    color: var(--changed);
  }

  .done {
    color: var(--good);
  }
</style>
