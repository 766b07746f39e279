<script lang="ts">
  import type { ModelScore } from '../../../main/contract/results.ts';
  import { asCsv } from '../charts/files.ts';
  import { Failure, IconButton } from '../components/index.ts';
  import { host } from '../host/index.ts';
  import { common } from '../language.ts';
  import { Action } from '../state/index.ts';
  import { t } from './messages.ts';

  let { scores, caption }: { scores: ModelScore[]; caption: string } = $props();

  const FIGURES = ['precision', 'recall', 'f1'] as const;
  const saving = new Action();
  const tasks = $derived(scores.some(({ pos }) => pos) ? (['cws', 'pos'] as const) : (['cws'] as const));
  const columns = $derived(tasks.flatMap((task) => FIGURES.map((figure) => ({ task, figure }))));

  function save(): Promise<void> {
    const header = [
      common.model,
      common.domainType,
      ...columns.map(({ task, figure }) => `${t[task]} ${t[figure]}`),
      t.oovRecall,
      ...tasks.flatMap((task) => [t.low(t[task]), t.high(t[task])]),
    ];
    const rows = scores.map((score) => [
      score.model,
      score.domain,
      ...columns.map(({ task, figure }) => score[task]?.[figure] ?? ''),
      score.oovRecall ?? '',
      ...tasks.flatMap((task): (number | string)[] => score[task]?.interval ?? ['', '']),
    ]);
    return host.save(`${t.scores}.csv`, asCsv([header, ...rows]));
  }
</script>

<div class="spread">
  <p class="note">{caption}</p>
  <IconButton icon="save" label={t.saveScores} onclick={() => saving.run(save)} />
</div>
<Failure problem={saving.problem} />
<table aria-label={t.scores}>
  <thead>
    <tr>
      <th scope="col" rowspan="2">{common.model}</th>
      {#each tasks as task (task)}<th scope="colgroup" colspan="3" class="task">{t[task]}</th>{/each}
      <th scope="col" rowspan="2" class="number" title={t.oovHint}>{t.oovRecall}</th>
    </tr>
    <tr>
      {#each columns as { figure }, index (index)}<th scope="col" class="number">{t[figure]}</th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each scores as score, row (row)}
      <tr>
        <th scope="row">{score.model} <span class="badge">{score.domain}</span></th>
        {#each columns as { task, figure }, index (index)}
          {const interval = $derived(figure === 'f1' && score[task]?.interval)}
          <td class={['number', { f1: figure === 'f1' }]}>
            {score[task]?.[figure].toFixed(2) ?? '–'}
            {#if interval}<div class="note" title={t.interval}>
                {interval.map((end) => end.toFixed(2)).join('–')}
              </div>{/if}
          </td>
        {/each}
        <td class="number">{score.oovRecall?.toFixed(2) ?? '–'}</td>
      </tr>
    {/each}
  </tbody>
</table>
{#if scores[0].cws.interval}<p class="note">{t.intervalNote}</p>{/if}
{#if scores.some(({ pos }) => !pos)}<p class="note">{t.noTagScores}</p>{/if}

<style>
  .task {
    padding-block: 0;
    border: 0;
    color: var(--ink);
    font-weight: 600;
    text-align: end;
  }

  thead tr + tr th:last-child {
    padding-inline-end: 0.75rem;
  }

  tbody tr > * {
    vertical-align: baseline;
  }

  .f1 {
    font-weight: 600;
  }

  .f1 .note {
    font-weight: 400;
    white-space: nowrap;
  }
</style>
