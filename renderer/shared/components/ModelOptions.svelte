<!-- @component The options of a list of models. One whose encoder is missing shows why it can't be chosen. -->
<script lang="ts">
  import type { ModelSummary } from '../../../main/contract/models.ts';
  import { common } from '../language.ts';

  let { models }: { models: ModelSummary[] } = $props();
</script>

{#each models as { name, ready } (name)}
  <option value={name} disabled={!ready}>{ready ? name : common.notDownloaded(name)}</option>
{/each}
