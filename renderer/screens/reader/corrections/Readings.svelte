<!-- @component How each domain type reads the characters in question. -->
<script lang="ts">
  import type { Doubt } from '../../../../main/contract/corrections.ts';
  import { TaggedText } from '../../../shared/index.ts';

  let { readings }: { readings: NonNullable<Doubt['readings']> } = $props();
</script>

<dl class="row">
  {#each readings as { domain, words }, at (at)}
    <dt class="note">{domain}</dt>
    <dd><TaggedText {words} /></dd>
  {/each}
</dl>

<style>
  dl {
    align-items: baseline;
    margin: 0;
  }

  dd {
    margin: 0 1.25rem 0 0;
  }
</style>
