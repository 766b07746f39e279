<!-- @component What a new model builds on: nothing, an encoder in the workspace, or one in a folder. -->
<script lang="ts">
  import type { EncoderChoice } from '../../../main/contract/calls/training.ts';
  import type { SourceHandle } from '../../../main/contract/host.ts';
  import { encoderName } from '../../../main/contract/models.ts';
  import { common, FolderChoice, workspace } from '../../shared/index.ts';
  import { t } from './messages.ts';

  /** `none`, `folder`, or an encoder's key. */
  let option = $state('none');
  let folder: SourceHandle[] = $state.raw([]);

  export const isComplete = (): boolean => option !== 'folder' || folder.length > 0;

  export function choice(): EncoderChoice | undefined {
    if (option === 'none') return undefined;
    return option === 'folder' ? { handle: folder[0].handle } : { key: option };
  }
</script>

<label class="field">
  <span>{t.encoder}</span>
  <select bind:value={option}>
    <option value="none">{t.noEncoder}</option>
    {#each workspace.encoders as encoder (encoder.key)}
      {const name = $derived(encoderName(encoder))}
      <option value={encoder.key} disabled={!encoder.present}>
        {encoder.present ? name : common.notDownloaded(name)}
      </option>
    {/each}
    <option value="folder">{t.encoderInFolder}</option>
  </select>
</label>
{#if option === 'folder'}<FolderChoice legend={t.encoderFolder} bind:chosen={folder} />{/if}
