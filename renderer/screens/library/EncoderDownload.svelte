<!-- @component Offers to fetch the encoder that a model lacks, and follows the download. -->
<script lang="ts">
  import { subjects } from '../../../main/contract/jobs.ts';
  import { type EncoderSummary, megabytes } from '../../../main/contract/models.ts';
  import { Icon, JobStatus, workspace } from '../../shared/index.ts';
  import DownloadDialog from './DownloadDialog.svelte';
  import { t } from './messages.ts';

  let { model, encoder }: { model: string; encoder: EncoderSummary } = $props();
  let open = $state(false);
  const job = $derived(workspace.jobAbout(subjects.encoder(encoder.key)));
  const size = $derived(megabytes(encoder.bytes));
</script>

{#if job && job.state !== 'done'}
  <div class="stack wanted">
    <JobStatus {job} />
    {#if job.state === 'failed'}
      <div><button class="link" onclick={() => (open = true)}>{t.otherSource}</button></div>
    {/if}
  </div>
{:else if !encoder.present}
  <div class="spread wanted">
    <p>{t.needsEncoder}</p>
    <button onclick={() => (open = true)}>
      <Icon name="save" size={16} />{encoder.id ? t.downloadSize(size) : t.copyFromFolder}
    </button>
  </div>
{/if}

{#if open}<DownloadDialog {model} {encoder} onclose={() => (open = false)} />{/if}

<style>
  .wanted {
    padding: 0.625rem 0.875rem;
    border-radius: var(--radius);
    background: var(--sunken);
  }
</style>
