<!-- @component The first sentences of a corpus, as they were read. -->
<script lang="ts">
  import type { TaggedWord } from '../../../main/contract/results.ts';
  import TaggedText from '../tagged/TaggedText.svelte';

  let { sentences }: { sentences: TaggedWord[][] } = $props();
</script>

<div>
  {#each sentences as words, index (index)}<p><TaggedText {words} /></p>{/each}
</div>

<style>
  div {
    --word-gap: 0.9em;

    padding-block-end: 0.5rem;
  }
</style>
