<!-- @component The options of a list of tags: none, the model's own, and one that was chosen under another model. -->
<script lang="ts">
  import { say } from '../language.ts';
  import { view } from '../state/index.ts';
  import { meaningOf } from './meaning.ts';
  import { t } from './messages.ts';

  let { chosen }: { chosen: string | undefined } = $props();
  const tags = $derived([...new Set([...view.tagSet.tags, chosen ?? ''])].filter(Boolean).sort());
</script>

<option value="">{t.modelsChoice}</option>
{#each tags as tag (tag)}
  {const meaning = $derived(meaningOf(tag))}
  <option value={tag}>{tag}{meaning ? ` · ${say(meaning)}` : ''}</option>
{/each}
