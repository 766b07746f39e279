<script lang="ts">
  import type { SourceHandle } from '../../../main/contract/host.ts';
  import { subjects } from '../../../main/contract/jobs.ts';
  import { common, drops, Empty, Scores, Screen, workspace } from '../../shared/index.ts';
  import EvaluationForm from './EvaluationForm.svelte';
  import { t } from './messages.ts';
  import Training from './Training.svelte';

  let gold: SourceHandle | undefined = $state.raw();
  const jobs = $derived(workspace.jobs.filter(({ subject }) => subject === subjects.modelScores));

  const choose = (): Promise<void> => drops.choose({ kind: 'file' });

  drops.accept({ invitation: () => t.invitation, receive: ([file]) => (gold = file) });
</script>

<Screen title={common.evaluate} lead={t.lead}>
  {#snippet actions()}
    {#if gold || jobs.length > 0}<button onclick={choose}>{t.anotherGold}</button>{/if}
  {/snippet}
  {#if gold}
    <EvaluationForm {gold} />
  {:else if jobs.length === 0}
    <Empty icon="drop" title={t.emptyTitle} hint={t.emptyHint}>
      <button class="primary" onclick={choose}>{common.chooseFile}</button>
    </Empty>
  {/if}
  {#if jobs.length > 0}
    <section class="card stack">
      <h2>{t.scores}</h2>
      {#each jobs as job (job.id)}<Scores {job} />{/each}
    </section>
  {/if}
  <Training />
</Screen>
