<!-- @component The sentence, the editor, and where the correction is to apply. -->
<script lang="ts">
  import CutEditor from '../../../shared/cutting/CutEditor.svelte';
  import { Answer, Busy } from '../../../shared/index.ts';
  import type { CorrectionEditor } from './editor.svelte.ts';
  import { t } from './messages.ts';
  import Occurrences from './Occurrences.svelte';

  let { editor }: { editor: CorrectionEditor } = $props();
  const CONTEXT_LENGTH = 80;
  const name = $props.id();
</script>

<Answer query={editor.draft}>
  {#snippet children(draft)}
    {const { text } = $derived(draft.reading)}
    {const { start, end } = $derived(draft.focus)}
    <p class="chinese" lang="zh">
      {[...text.slice(0, start)].slice(-CONTEXT_LENGTH).join('')}<b>{text.slice(start, end)}</b>{[...text.slice(end)]
        .slice(0, CONTEXT_LENGTH)
        .join('')}
    </p>
    <div>
      <CutEditor {draft} onedit={(edited) => editor.edit(edited)} />
      <p class="note hint">{t.editorHint}</p>
    </div>
    <fieldset class="row">
      <legend class="unseen">{t.where}</legend>
      {#each [false, true] as everywhere (everywhere)}
        <label class="check">
          <input
            type="radio"
            {name}
            checked={editor.everywhere === everywhere}
            onchange={() => (editor.everywhere = everywhere)}
          />
          {everywhere ? t.everywhere : t.here}
        </label>
      {/each}
    </fieldset>
    {#if editor.everywhere}
      <div class="occurrences">
        {#if editor.occurrences.busy}
          <Busy label={t.searching} />
        {:else}
          <Answer query={editor.occurrences}>
            {#snippet children(groups)}
              <ul class="list">
                {#each groups as group, index (index)}<Occurrences
                    {editor}
                    {group}
                    opens={index === 0 && groups.length <= 2}
                  />{/each}
              </ul>
            {/snippet}
          </Answer>
        {/if}
      </div>
    {/if}
  {/snippet}
</Answer>

<style>
  .chinese {
    color: var(--ink-soft);
  }

  b {
    color: var(--accent);
  }

  .hint {
    text-align: center;
  }

  fieldset {
    column-gap: 1.5rem;
  }

  /* A fixed height, so that the editor stays under the pointer while the list changes. */
  .occurrences {
    height: 16rem;
    overflow-y: auto;
  }
</style>
