<script lang="ts">
  import type { IterationReport } from '../../../main/contract/models.ts';
  import { whole } from '../../shared/index.ts';
  import IterationDialog from './IterationDialog.svelte';
  import { t } from './messages.ts';

  let { runId, iterations }: { runId: number; iterations: IterationReport[] } = $props();
  let opened: IterationReport | undefined = $state.raw();

  const CONDITIONS = ['oov', 'lexicon', 'confidence'] as const;
</script>

<section class="card">
  <table aria-label={t.iterations}>
    <thead>
      <tr>
        <th scope="col" class="first"><span class="unseen">{t.iteration}</span></th>
        <th scope="col" class="number">{t.chosen}</th>
        {#each CONDITIONS as condition (condition)}
          <th scope="col" class="number" title={t[`${condition}Term`]}>{t[condition]}</th>
        {/each}
        <th scope="colgroup" colspan="2" class="words">{t.newWords}</th>
      </tr>
    </thead>
    <tbody>
      {#each iterations as iteration (iteration.number)}
        <tr>
          <th scope="row">
            <button class="link" onclick={() => (opened = iteration)}>{t.open(iteration.number)}</button>
          </th>
          <td class="number">{whole(iteration.chosen)}</td>
          {#each CONDITIONS as condition (condition)}<td class="number note">
              {whole(iteration.rejected[condition])}
            </td>{/each}
          <td class="chinese clipped examples" lang="zh">{iteration.words.map(({ word }) => word).join('\u3000')}</td>
          <td class="number">{whole(iteration.newWords)}</td>
        </tr>
      {/each}
    </tbody>
  </table>
</section>

{#if opened}<IterationDialog {runId} iteration={opened} onclose={() => (opened = undefined)} />{/if}

<style>
  section {
    padding-block: 0.5rem;
  }

  thead .number {
    width: 8rem;
  }

  .first + .number {
    width: 4rem;
  }

  .first {
    width: 5.5rem;
  }

  .words,
  .examples {
    padding-left: 2rem;
  }

  .examples {
    width: 40%;
    max-width: 0;
    padding-block: 0;
  }
</style>
