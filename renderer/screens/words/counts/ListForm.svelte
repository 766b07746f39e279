<!-- @component What a frequency list or a list of keywords counts. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { study } from '../../../shared/index.ts';
  import { t } from './messages.ts';
  import TermsForm from './TermsForm.svelte';

  let { children }: { children?: Snippet } = $props();
</script>

<TermsForm label={t.only} placeholder={t.onlyExample} action={t.count} bind:value={study.only.value}>
  {@render children?.()}
  <label class="field">
    <span>{t.countBy}</span>
    <select bind:value={study.unit.value}>
      {#each ['word', 'wordAndTag', 'tag'] as const as unit (unit)}<option value={unit}>{t[unit]}</option>{/each}
    </select>
  </label>
</TermsForm>
