<!-- @component An evaluation: its progress, then a row of scores and the commonest errors for each model. -->
<script lang="ts">
  import type { Job } from '../../../main/contract/jobs.ts';
  import { Answer } from '../components/index.ts';
  import JobStatus from '../jobs/JobStatus.svelte';
  import { api, Query } from '../state/index.ts';
  import Differences from '../tagged/Differences.svelte';
  import Leads from './Leads.svelte';
  import { t } from './messages.ts';
  import Opening from './Opening.svelte';
  import SaveErrors from './SaveErrors.svelte';
  import ScoreTable from './ScoreTable.svelte';

  let { job }: { job: Job } = $props();
  const id = $derived(job.id);
  const done = $derived(job.state === 'done');
  const evaluation = new Query(() => (done ? api.evaluation({ id }) : undefined));
</script>

{#if done}
  <Answer query={evaluation}>
    {#snippet children({ sentences, words, opening, scores, leads, learned })}
      {const names = $derived(scores.map(({ model, domain }) => `${model} · ${domain}`))}
      <ScoreTable {scores} caption={t.size(job.title, sentences, words)} />
      {#if learned}<p class="note">{t.learned(learned)}</p>{/if}
      {#if leads?.length}<Leads {leads} {names} />{/if}
      {#if opening}
        <details name="errors"><summary>{t.opening}</summary><Opening sentences={opening} /></details>
      {/if}
      {#each scores as score, index (index)}
        <details name="errors" open={index === scores.length - 1}>
          <summary>{t.errors(names[index])}</summary>
          {#if score.errors.length > 0}
            <Differences names={[t.gold, score.model]} differences={score.errors} />
            <SaveErrors {score} />
          {:else}
            <p>{t.noErrors}</p>
          {/if}
        </details>
      {/each}
    {/snippet}
  </Answer>
{:else}
  <JobStatus {job} />
{/if}
