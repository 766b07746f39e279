<!-- @component An unfinished job's progress or failure, with its buttons. -->
<script lang="ts">
  import type { Job } from '../../../main/contract/jobs.ts';
  import { Failure } from '../components/index.ts';
  import { say } from '../language.ts';
  import { Action } from '../state/index.ts';
  import JobButtons from './JobButtons.svelte';
  import { isActive, statusOf } from './jobs.ts';
  import { t } from './messages.ts';

  let { job }: { job: Job } = $props();
  const action = new Action();
  const step = $derived(job.state === 'running' ? job.progress?.step : undefined);
</script>

<div class="stack">
  <div class="spread">
    <div>
      {#if step}<p>{say(step)}</p>{/if}
      <p class={{ note: step }}>{statusOf(job)}</p>
    </div>
    <JobButtons {job} {action} />
  </div>
  {#if isActive(job)}<progress value={job.progress?.fraction ?? 0} aria-label={t[job.kind](job.title)}></progress>{/if}
  <Failure problem={action.problem ?? job.problem} />
</div>
