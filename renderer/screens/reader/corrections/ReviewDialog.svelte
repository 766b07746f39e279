<!-- @component Puts a book's doubtful words to the user one by one, those that affect the most text first. -->
<script lang="ts">
  import { overlap } from '../../../../main/contract/books.ts';
  import type { Doubt } from '../../../../main/contract/corrections.ts';
  import { common, Dialog, Indexed } from '../../../shared/index.ts';
  import CorrectionForm from './CorrectionForm.svelte';
  import { CorrectionEditor } from './editor.svelte.ts';
  import FindDoubts from './FindDoubts.svelte';
  import { t } from './messages.ts';

  let { bookId, onclose }: { bookId: number; onclose: () => void } = $props();
  /** Found once, since a long book takes seconds to rank. */
  let doubts: Doubt[] | undefined = $state.raw();
  let index = $state(0);
  const doubt = $derived(doubts?.at(index));
  const editor = new CorrectionEditor(
    () => bookId,
    () => doubt?.example,
  );
  editor.everywhere = true;

  // An earlier answer may have settled this one.
  $effect(() => {
    const draft = editor.draft.answer;
    if (
      draft &&
      draft.focus === doubt?.example &&
      draft.reading.correctedWords.some((corrected) => overlap(corrected, draft.focus))
    )
      next();
  });

  function next(): void {
    index += 1;
    editor.everywhere = true;
  }

  async function run(): Promise<false> {
    await editor.apply();
    next();
    return false;
  }
</script>

<Dialog wide title={t.review} dismiss={common.done} submit={doubt && { ...editor.submit, run }} {onclose}>
  {#if !doubts}
    <Indexed bookIds={[bookId]}><FindDoubts {bookId} onfound={(found) => (doubts = found)} /></Indexed>
  {:else if doubt}
    <div class="spread">
      <h3 aria-live="polite">
        {doubt.words.length > 1 ? t.isTwo(doubt.words, doubt.count) : t.isOne(doubt.words[0], doubt.count)}
      </h3>
      <span class="note number">{index + 1} / {doubts.length}</span>
      <button type="button" onclick={next}>{t.skip}</button>
    </div>
    <CorrectionForm {editor} />
  {:else}
    <p>{doubts.length > 0 ? t.reviewed : t.noDoubts}</p>
  {/if}
</Dialog>
