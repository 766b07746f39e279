<script lang="ts">
  import { Delivery, JobStatus, workspace } from '../../shared/index.ts';
  import { t } from './messages.ts';
  import TrainDialog from './TrainDialog.svelte';

  let open = $state(false);
  const trainings = $derived(workspace.jobs.filter(({ kind }) => kind === 'train'));
</script>

<section class="stack">
  <div class="spread">
    <div>
      <h2>{t.train}</h2>
      <p class="note">{t.trainHint}</p>
    </div>
    <button onclick={() => (open = true)}>{t.newTraining}</button>
  </div>
  <ul class="list" hidden={trainings.length === 0}>
    {#each trainings as job (job.id)}
      <li>
        <h3 class="clipped">{job.title}</h3>
        {#if job.state === 'done'}
          <div class="spread">
            <p>{t.trained}</p>
            <Delivery id={job.id} empty />
          </div>
        {:else}
          <JobStatus {job} />
        {/if}
      </li>
    {/each}
  </ul>
</section>

{#if open}<TrainDialog onclose={() => (open = false)} />{/if}
