<script lang="ts">
  import { api, Busy, common, EncodingPicker, Failure, Query, say } from '../../shared/index.ts';
  import type { Arrival } from './arrivals.svelte.ts';

  let { file = $bindable(), paragraphs }: { file: Arrival; paragraphs: number } = $props();
  const preview = new Query(() => api.previewBook({ source: file.source, encoding: file.encoding }));

  $effect(() => {
    file.readable = preview.busy ? undefined : !preview.problem;
  });
</script>

<section class="card stack" aria-label={file.name}>
  <div class="spread">
    <div>
      <h3 class="chinese clipped">{file.name}</h3>
      {#if preview.answer}<p class="note">{common.characters(preview.answer.characters)}</p>{/if}
    </div>
    <EncodingPicker bind:value={file.encoding} detected={file.encoding ? undefined : preview.answer?.encoding} />
  </div>
  {#if preview.answer && preview.fraction === undefined}
    <div class="chinese text" lang="zh">
      {#each preview.answer.paragraphs.slice(0, paragraphs) as paragraph, index (index)}<p>{paragraph}</p>{/each}
    </div>
    {#each preview.answer.warnings as warning (warning.en)}<Failure problem={warning} />{/each}
    {#each preview.answer.remarks as remark (remark.en)}<p class="note">{say(remark)}</p>{/each}
  {:else if preview.busy}
    <Busy fraction={preview.fraction} />
  {/if}
  <Failure problem={preview.problem} />
</section>

<style>
  .text {
    padding-top: 0.75rem;
    border-top: 1px solid var(--rule);
  }

  .text p {
    display: -webkit-box;
    margin-bottom: 0.25rem;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
</style>
