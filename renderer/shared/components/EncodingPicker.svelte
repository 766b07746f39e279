<script lang="ts">
  import { common } from '../language.ts';
  import { workspace } from '../state/index.ts';

  let { value = $bindable(), detected }: { value: string | undefined; detected?: string } = $props();
</script>

<label class="field">
  <span>{common.encoding}</span>
  <select bind:value={() => value ?? '', (chosen) => (value = chosen || undefined)}>
    <option value="">{detected ? `${common.detect} (${detected})` : common.detect}</option>
    {#each workspace.options.encodings as encoding (encoding)}<option value={encoding}>{encoding}</option>{/each}
  </select>
</label>
