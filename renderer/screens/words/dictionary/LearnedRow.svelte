<script lang="ts">
  import type { JudgedWord } from '../../../../main/contract/corrections.ts';
  import { type Action, Answer, api, edits, Query, TaggedText, view, whole } from '../../../shared/index.ts';
  import EntryDialog from './EntryDialog.svelte';
  import { t } from './messages.ts';
  import Tag from './Tag.svelte';

  let { learned, action }: { learned: JudgedWord; action: Action } = $props();
  let showing = $state(false);
  let editing = $state(false);
  const { word, tag, count, iteration, verdict } = $derived(learned);
  const entry = $derived(learned.entry ?? { word, tag, force: false });
  const examples = new Query(() => {
    if (!showing) return undefined;
    const { bookId, choice } = view;
    return bookId ? edits.following(api.examples({ ...choice, bookId, word })) : Promise.resolve([]);
  });

  function decide(): Promise<unknown> {
    return verdict === 'open' ? api.saveEntry({ ...view.choice, entry }) : api.forgetWord({ word });
  }
</script>

<tr class={{ showing }}>
  <th scope="row" class={['chinese', verdict]} lang="zh">{word}</th>
  <td><Tag {tag} /></td>
  <td class="number">{count === undefined ? '' : whole(count)}</td>
  <td class="number">{iteration}</td>
  <td>
    <div class="row">
      {#if verdict !== 'open'}
        <span class="badge">{t[verdict]}{entry.tag && entry.tag !== tag ? ` · ${entry.tag}` : ''}</span>
      {/if}
      <button class="link" onclick={() => action.run(() => edits.make(decide()))}>
        {verdict === 'open' ? t.accept : t.takeBack}
      </button>
      {#if verdict === 'open'}
        <button class="link" onclick={() => action.run(() => edits.make(api.rejectWord({ word })))}>{t.reject}</button>
      {/if}
      <button class="link" onclick={() => (editing = true)}>{t.edit}</button>
      <button class="link" aria-expanded={showing} onclick={() => (showing = !showing)}>{t.examples}</button>
    </div>
    {#if editing}<EntryDialog {entry} learned onclose={() => (editing = false)} />{/if}
  </td>
</tr>
{#if showing}
  <tr>
    <td class="examples" colspan="5">
      <Answer query={examples}>
        {#snippet children(sentences)}
          {#each sentences as words, index (index)}
            <p><TaggedText {words} /></p>
          {:else}
            <p class="note">{t.noExamples}</p>
          {/each}
        {/snippet}
      </Answer>
    </td>
  </tr>
{/if}

<style>
  th,
  td {
    padding-block: 0.25rem;
  }

  .showing > * {
    border-bottom: 0;
  }

  .rejected {
    color: var(--ink-soft);
    text-decoration: line-through;
  }

  .row {
    gap: 0 1rem;
    justify-content: end;
    min-width: 21rem;
  }

  td.examples {
    padding: 0 0 1rem 1.5rem;
  }
</style>
