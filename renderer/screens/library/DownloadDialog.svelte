<script lang="ts">
  import type { SourceHandle } from '../../../main/contract/host.ts';
  import { type EncoderSummary, megabytes } from '../../../main/contract/models.ts';
  import { api, Dialog, drops, FolderChoice, Remembered } from '../../shared/index.ts';
  import { t } from './messages.ts';

  let { model, encoder, onclose }: { model: string; encoder: EncoderSummary; onclose: () => void } = $props();
  const mirror = new Remembered('mirror', '');
  let folder: SourceHandle[] = $state.raw([]);
  const copying = $derived(folder.length > 0 || !encoder.id);
  const id = $props.id();

  drops.accept({ invitation: () => t.dropEncoder, receive: ([first]) => (folder = [first]) });

  const run = (): Promise<number> => api.startDownload({ model, mirror: mirror.value, folder: folder.at(0)?.handle });
</script>

<Dialog
  title={t.encoderTitle(model)}
  submit={{ label: copying ? t.copy : t.download, disabled: copying && folder.length === 0, run }}
  {onclose}
>
  {#if encoder.id}
    <p>{t.downloadHint(encoder.id, megabytes(encoder.bytes))}</p>
    <div>
      <label class="field">
        <span>{t.mirror}</span>
        <input
          placeholder="https://huggingface.co"
          spellcheck="false"
          aria-describedby={id}
          disabled={copying}
          bind:value={mirror.value}
        />
      </label>
      <p class="note" {id}>{t.mirrorHint}</p>
    </div>
  {:else}
    <p>{t.folderHint(megabytes(encoder.bytes))}</p>
  {/if}
  <FolderChoice legend={encoder.id ? t.orFolder : t.folder} bind:chosen={folder} />
</Dialog>

<style>
  .note {
    margin-top: 0.25rem;
  }
</style>
