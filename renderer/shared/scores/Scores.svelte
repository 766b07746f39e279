<!-- @component An evaluation: its progress, then a row of scores and the commonest errors for each model. -->
<script lang="ts">
  import type { Job } from '../../../main/contract/jobs.ts';
  import { Answer } from '../components/index.ts';
  import JobStatus from '../jobs/JobStatus.svelte';
  import { api, Query } from '../state/index.ts';
  import Differences from '../tagged/Differences.svelte';
  import { t } from './messages.ts';
  import Opening from './Opening.svelte';
  import ScoreTable from './ScoreTable.svelte';

  let { job }: { job: Job } = $props();
  const id = $derived(job.id);
  const done = $derived(job.state === 'done');
  const evaluation = new Query(() => (done ? api.evaluation({ id }) : undefined));
</script>

{#if done}
  <Answer query={evaluation}>
    {#snippet children({ sentences, words, opening, scores })}
      <ScoreTable {scores} caption={t.size(job.title, sentences, words)} />
      {#if opening}
        <details name="errors"><summary>{t.opening}</summary><Opening sentences={opening} /></details>
      {/if}
      {#each scores as { model, domain, errors }, index (index)}
        <details name="errors" open={index === scores.length - 1}>
          <summary>{t.errors(`${model} · ${domain}`)}</summary>
          {#if errors.length > 0}<Differences names={[t.gold, model]} differences={errors} />{:else}<p>
              {t.noErrors}
            </p>{/if}
        </details>
      {/each}
    {/snippet}
  </Answer>
{:else}
  <JobStatus {job} />
{/if}
