<script lang="ts">
  import { Indexed, study, TextPicker } from '../../../shared/index.ts';
  import KeywordTable from './KeywordTable.svelte';
  import ListForm from './ListForm.svelte';
  import { t } from './messages.ts';
</script>

<ListForm><div><TextPicker label={t.against} bind:text={study.reference} /></div></ListForm>
{#if study.reference}
  <Indexed bookIds={study.booksOf(study.reference)}><KeywordTable reference={study.reference} /></Indexed>
{:else}
  <p class="note">{t.chooseReference}</p>
{/if}

<style>
  div {
    flex: 0 1 13rem;
    min-width: 0;
  }
</style>
