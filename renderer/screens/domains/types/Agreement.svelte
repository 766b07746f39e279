<!-- @component A finished comparison: how far the domain types agree, then the words on which they don't. -->
<script lang="ts">
  import {
    Answer,
    api,
    Differences,
    Pager,
    Query,
    sendToReview,
    TaggedText,
    view,
    workspace,
  } from '../../../shared/index.ts';
  import Likeness from '../Likeness.svelte';
  import { t } from '../messages.ts';

  let { id, model, bookId }: { id: number; model: string; bookId: number } = $props();

  const PAGE = 5;
  let offset = $state(0);
  const comparison = new Query(() => {
    void workspace.countsStamp; // It changes with all that can outdate a comparison.
    return api.comparison({ id });
  });
  const disputes = new Query(() => (void workspace.history, api.disputes({ id })));

  function review(): void {
    if (view.modelName !== model) view.chooseModel(model);
    sendToReview(disputes.answer ?? []);
  }
</script>

<Answer query={comparison}>
  {#snippet children({
    domains,
    words,
    sameWords,
    sameWordsAndTags,
    withTags = true,
    kinds = 0,
    differences,
    sentences,
    outdated,
  })}
    {#if outdated}<p role="status">{t.outdated}</p>{:else}
      <Likeness {words} {sameWords} {sameWordsAndTags} {withTags} />
      {#if kinds > differences.length}<p class="note">{t.commonest(differences.length, kinds)}</p>{/if}
      {#if differences.length > 0}<Differences names={domains} {differences} {bookId} />{:else}<p>
          {t.noDifference}
        </p>{/if}
      <details>
        <summary>{t.sideBySide(sentences.length)}</summary>
        <table>
          <thead>
            <tr>
              {#each domains as type (type)}<th scope="col">{type}</th>{/each}
            </tr>
          </thead>
          <tbody>
            {#each sentences.slice(offset, offset + PAGE) as readings, row (row)}
              <tr>
                {#each readings as reading, index (index)}<td><TaggedText words={reading} /></td>{/each}
              </tr>
            {/each}
          </tbody>
        </table>
        <Pager bind:offset size={PAGE} total={sentences.length} />
      </details>
    {/if}
  {/snippet}
</Answer>
{#if disputes.answer?.length}
  <div><button class="primary" onclick={review}>{t.review(disputes.answer.length)}</button></div>
{/if}

<style>
  table {
    table-layout: fixed;
  }

  td {
    vertical-align: top;
  }
</style>
