<!-- @component The pasted list of words and, once there is one, what is counted for it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { study } from '../../../shared/index.ts';
  import { t } from './messages.ts';
  import TermsForm from './TermsForm.svelte';

  let { children }: { children: Snippet } = $props();
</script>

<TermsForm multiline label={t.wordList} placeholder={t.listExample} action={t.count} bind:value={study.list.value} />
{#if study.list.value}{@render children()}{/if}
