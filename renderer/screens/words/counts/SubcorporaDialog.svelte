<script lang="ts">
  import type { Part } from '../../../../main/contract/counts.ts';
  import { api, workspace } from '../../../shared/index.ts';
  import { t } from './messages.ts';
  import SavedDialog from './SavedDialog.svelte';
  import { study } from './study.svelte.ts';
  import SubcorpusEditor from './SubcorpusEditor.svelte';

  let { onclose }: { onclose: () => void } = $props();

  function describe({ bookId, chapters }: Part): string {
    const book = study.nameOf({ bookId }) || t.removedBook;
    return chapters ? t.chaptersOf(book, chapters.first, chapters.last) : book;
  }
</script>

<SavedDialog
  title={t.subcorpora}
  hint={t.subcorporaHint}
  addLabel={t.newSubcorpus}
  items={workspace.subcorpora}
  describe={({ parts }) => parts.map(describe).join(' · ')}
  remove={api.removeSubcorpus}
  {onclose}
>
  {#snippet editor(subcorpus, onclose)}<SubcorpusEditor {subcorpus} {onclose} />{/snippet}
</SavedDialog>
