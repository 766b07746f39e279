<!-- @component An unfinished job's progress or failure, with the buttons that pause, resume and cancel it. -->
<script lang="ts">
  import type { Job } from '../../../main/contract/jobs.ts';
  import { Dialog, Failure, Icon } from '../components/index.ts';
  import { common, say } from '../language.ts';
  import { Action, api } from '../state/index.ts';
  import { isActive, statusOf } from './jobs.ts';
  import { t } from './messages.ts';

  let { job }: { job: Job } = $props();
  let confirming = $state(false);
  const action = new Action();
  const step = $derived(job.state === 'running' ? job.progress?.step : undefined);
  const learns = $derived(job.kind === 'adapt' || job.kind === 'train');

  const toggle = (): Promise<void> => action.run(() => api[isActive(job) ? 'pauseJob' : 'resumeJob']({ id: job.id }));
  const cancel = (): Promise<unknown> => api.removeJob({ id: job.id });
</script>

<div class="stack">
  <div class="spread">
    <div>
      {#if step}<p>{say(step)}</p>{/if}
      <p class={{ note: step }}>{statusOf(job)}</p>
    </div>
    <button disabled={job.state === 'pausing'} onclick={toggle}>
      {#if isActive(job)}
        <Icon name="pause" size={16} />{t.pause}
      {:else}
        <Icon name="play" size={16} />{job.state === 'failed' ? common.retry : t.resume}
      {/if}
    </button>
    <button onclick={() => (learns ? (confirming = true) : action.run(cancel))}>{common.cancel}</button>
  </div>
  {#if isActive(job)}<progress value={job.progress?.fraction ?? 0} aria-label={t[job.kind](job.title)}></progress>{/if}
  <Failure problem={action.problem ?? job.problem} />
</div>

{#if confirming}
  <Dialog
    title={t.cancelTitle(job.title)}
    submit={{ label: t.throwAway, run: cancel }}
    onclose={() => (confirming = false)}
  >
    <p>{t.cancelWarning}</p>
  </Dialog>
{/if}
