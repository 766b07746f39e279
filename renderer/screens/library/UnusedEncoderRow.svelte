<script lang="ts">
  import { encoderName, type EncoderSummary, megabytes } from '../../../main/contract/models.ts';
  import { common } from '../../shared/index.ts';
  import { t } from './messages.ts';
  import RemoveEncoderDialog from './RemoveEncoderDialog.svelte';

  let { encoder }: { encoder: EncoderSummary } = $props();
  let removing = $state(false);
</script>

<li>
  <div class="spread">
    <div>
      <h3 class="clipped">{encoderName(encoder)}</h3>
      <p class="note">{t.unusedEncoder} · {megabytes(encoder.bytes)}</p>
    </div>
    <button onclick={() => (removing = true)}>{common.remove}</button>
  </div>
  {#if removing}<RemoveEncoderDialog {encoder} onclose={() => (removing = false)} />{/if}
</li>
