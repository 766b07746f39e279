<script lang="ts">
  import type { SourceHandle } from '../../../main/contract/host.ts';
  import { subjects } from '../../../main/contract/jobs.ts';
  import { common, drops, Empty, Scores, Screen, workspace } from '../../shared/index.ts';
  import EvaluationForm from './EvaluationForm.svelte';
  import { t } from './messages.ts';
  import Training from './Training.svelte';

  let gold: SourceHandle | undefined = $state.raw();
  const job = $derived(workspace.jobAbout(subjects.modelScores));

  const choose = (): Promise<void> => drops.choose({ kind: 'file' });

  drops.accept({ invitation: () => t.invitation, receive: ([file]) => (gold = file) });
</script>

<Screen title={common.evaluate} lead={t.lead}>
  {#snippet actions()}
    {#if gold || job}<button onclick={choose}>{t.anotherGold}</button>{/if}
  {/snippet}
  {#if gold}
    <EvaluationForm {gold} />
  {:else if !job}
    <Empty icon="drop" title={t.emptyTitle} hint={t.emptyHint}>
      <button class="primary" onclick={choose}>{common.chooseFile}</button>
    </Empty>
  {/if}
  {#if job}
    <section class="card stack">
      <h2>{t.scores}</h2>
      {#key job.id}<Scores {job} />{/key}
    </section>
  {/if}
  <Training />
</Screen>
