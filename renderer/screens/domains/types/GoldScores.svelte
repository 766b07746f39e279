<script lang="ts">
  import type { SourceHandle } from '../../../../main/contract/host.ts';
  import { subjects } from '../../../../main/contract/jobs.ts';
  import type { ModelSummary } from '../../../../main/contract/models.ts';
  import { api, drops, Scores, workspace } from '../../../shared/index.ts';
  import { t } from '../messages.ts';

  let { model, chosen }: { model: ModelSummary; chosen: string[] } = $props();
  let section: HTMLElement;
  const subject = $derived(subjects.domainScores(model.checksum));
  const jobs = $derived(workspace.jobs.filter((job) => job.subject === subject));

  async function receive([{ handle }]: SourceHandle[]): Promise<void> {
    const choices = (chosen.length > 0 ? chosen : model.domains).map((domain) => ({ model: model.name, domain }));
    await api.startEvaluation({ gold: handle, choices, subject });
    section.scrollIntoView({ behavior: 'smooth' });
  }

  drops.accept({ invitation: () => t.dropGold, receive });
</script>

<section class="card stack" bind:this={section}>
  <div class="spread">
    <div>
      <h2>{t.gold}</h2>
      <p class="note">{t.goldHint}</p>
    </div>
    <button onclick={() => drops.choose({ kind: 'file' })}>{t.chooseGold}</button>
  </div>
  {#each jobs as job (job.id)}<Scores {job} />{/each}
</section>
