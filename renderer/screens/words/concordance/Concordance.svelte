<script lang="ts">
  import { SHAPE_NAMES } from '../../../../main/contract/patterns.ts';
  import { study } from '../../../shared/index.ts';
  import TermsForm from '../counts/TermsForm.svelte';
  import Hits from './Hits.svelte';
  import { t } from './messages.ts';

  const asked = $derived({ ...study.scope, search: study.search.value });
</script>

<TermsForm
  label={t.searchFor}
  placeholder={t.example}
  action={t.search}
  suggestions={SHAPE_NAMES.map((name) => `<${name}>`)}
  bind:value={study.search.value}
/>
{#if asked.search}<Hits {asked} />{/if}
