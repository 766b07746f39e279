<!-- @component One of a few values. -->
<script lang="ts" generics="Value extends string | number">
  import { whole } from '../../shared/index.ts';

  interface Props {
    label: string;
    hint?: string;
    values: readonly Value[];
    nameOf?: (value: Value) => string;
    value: Value;
  }

  let { label, hint, values, nameOf = (each) => whole(Number(each)), value = $bindable() }: Props = $props();
</script>

<label class="field" title={hint}>
  <span>{label}</span>
  <select bind:value>
    {#each values as each (each)}<option value={each}>{nameOf(each)}</option>{/each}
  </select>
</label>
