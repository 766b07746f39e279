<script lang="ts">
  import type { ShownPart } from '../../../main/contract/counts.ts';
  import { api, Query } from '../state/index.ts';
  import { t } from './messages.ts';
  import SavedDialog from './SavedDialog.svelte';
  import { study } from './study.svelte.ts';
  import SubcorpusEditor from './SubcorpusEditor.svelte';

  let { onclose }: { onclose: () => void } = $props();

  const subcorpora = new Query(() => study.following(api.subcorpora({})));

  function describe({ bookId, chapters, partial }: ShownPart): string {
    const book = study.nameOf({ bookId }) || t.removedBook;
    const text = chapters ? t.chaptersOf(book, chapters.first, chapters.last) : book;
    return partial ? t.partOf(text) : text;
  }
</script>

<SavedDialog
  title={t.subcorpora}
  hint={t.subcorporaHint}
  addLabel={t.newSubcorpus}
  items={subcorpora.answer ?? []}
  describe={({ parts }) => parts.map(describe).join(' · ')}
  remove={api.removeSubcorpus}
  {onclose}
>
  {#snippet editor(subcorpus, onclose)}<SubcorpusEditor {subcorpus} {onclose} />{/snippet}
</SavedDialog>
