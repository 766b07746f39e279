<!-- @component What is counted, and under which model. Its children follow the text. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { ModelPicker } from '../components/index.ts';
  import { t } from './messages.ts';
  import { study } from './study.svelte.ts';
  import TextPicker from './TextPicker.svelte';

  let { children }: { children?: Snippet } = $props();
</script>

<TextPicker label={t.text} bind:text={study.text} />
{@render children?.()}
<label class="field" title={t.keepToHint}>
  <span>{t.keepTo}</span>
  <select class={{ kept: study.keepTo.value !== 'all' }} bind:value={study.keepTo.value}>
    {#each ['all', 'dialogue', 'narration'] as const as part (part)}<option value={part}>{t[part]}</option>{/each}
  </select>
</label>
<ModelPicker />
<label class="check" title={t.eitherScriptHint}>
  <input type="checkbox" bind:checked={study.eitherScript.value} />{t.eitherScript}
</label>

<style>
  .kept {
    border-color: var(--accent);
    background: var(--accent-wash);
  }

  .check {
    min-height: 2.125rem;
    white-space: nowrap;
  }
</style>
