<!-- @component A tag with its meaning, or with a warning if the chosen model lacks it. -->
<script lang="ts">
  import { meaningOf, say, view } from '../../../shared/index.ts';
  import { t } from './messages.ts';

  let { tag }: { tag: string | undefined } = $props();
</script>

{#if tag}
  {const meaning = $derived(meaningOf(tag))}
  {tag}
  {#if !view.tagSet.tags.includes(tag)}
    <span class="badge">{t.foreignTag(view.modelName)}</span>
  {:else if meaning}
    <span class="note">{say(meaning)}</span>
  {/if}
{/if}
