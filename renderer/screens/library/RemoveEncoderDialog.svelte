<script lang="ts">
  import { encoderName, type EncoderSummary, megabytes } from '../../../main/contract/models.ts';
  import { api, common, Dialog } from '../../shared/index.ts';
  import { t } from './messages.ts';

  let { encoder, onclose }: { encoder: EncoderSummary; onclose: () => void } = $props();
</script>

<Dialog
  title={t.removeTitle(encoderName(encoder))}
  submit={{ label: common.remove, run: () => api.removeEncoder({ key: encoder.key }) }}
  {onclose}
>
  <p>{t.frees(megabytes(encoder.bytes))}</p>
  {#if encoder.models.length > 0}<p>{t.stillNeeded(encoder.models)}</p>{/if}
</Dialog>
