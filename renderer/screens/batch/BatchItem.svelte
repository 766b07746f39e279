<script lang="ts">
  import type { Job } from '../../../main/contract/jobs.ts';
  import { api, Delivery, Failure, isActive, JobStatus, moment, Pager, Query, say } from '../../shared/index.ts';
  import { t } from './messages.ts';

  let { job }: { job: Job } = $props();

  const PAGE = 10;
  const STATES = ['done', 'failed', 'skipped', 'waiting'] as const;
  let offset = $state(0);
  const id = $derived(job.id);
  const stage = $derived(`${job.state} ${job.progress?.records}`);
  const report = new Query(() => (void stage, api.batchReport({ id, offset, limit: PAGE })));
  const counts = $derived(report.answer?.counts);
  const noted = $derived(Boolean(report.answer?.files.some(({ notes }) => notes.length > 0)));
  const stopped = $derived(job.state !== 'done' && !isActive(job));
</script>

<li class="stack">
  <div class="spread">
    <div>
      <h3 class="clipped">{job.title}</h3>
      <p class="note">
        {[
          moment(job.createdAt),
          ...STATES.flatMap((state) => (counts?.[state] ? t.count(counts[state], t[state]) : [])),
        ].join(' · ')}
      </p>
    </div>
    <Delivery {id} empty={!counts?.done} unfinished={job.state !== 'done'} />
  </div>
  {#if job.state !== 'done'}<JobStatus {job} />{/if}
  <Failure problem={report.problem} />
  {#if report.answer && counts}
    <details open={noted || stopped}>
      <summary>{t.files}</summary>
      <table>
        <thead class="unseen">
          <tr><th scope="col">{t.file}</th><th scope="col">{t.outcome}</th></tr>
        </thead>
        <tbody>
          {#each report.answer.files as { position, name, state, notes } (position)}
            <tr>
              <th scope="row">{name}</th>
              <td class={state}>{notes.length > 0 ? notes.map(say).join(' ') : t[state]}</td>
            </tr>
          {/each}
        </tbody>
      </table>
      <Pager bind:offset size={PAGE} total={STATES.reduce((sum, state) => sum + counts[state], 0)} />
    </details>
  {/if}
</li>

<style>
  tbody th {
    width: 35%;
  }

  tbody tr > * {
    overflow-wrap: anywhere;
  }

  td {
    color: var(--ink-soft);
  }

  .failed {
    color: var(--changed);
  }
</style>
