<!-- @component Puts a book's doubtful words to the user one by one, those that affect the most text first. -->
<script lang="ts">
  import { overlap } from '../../../../main/contract/books.ts';
  import type { Doubt } from '../../../../main/contract/corrections.ts';
  import { Action, api, common, Dialog, edits, Failure, history, Indexed, Query } from '../../../shared/index.ts';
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
  /** The questions that were answered or skipped, each with the act that did it. */
  let answered: { index: number; actId?: number }[] = $state.raw([]);
  const action = new Action();
  const skipped = new Query(() => (void answered, api.skippedDoubts({ bookId })));

  history.takeCommands((direction) => direction === 'undo' && back());

  // An earlier answer may have settled this one.
  $effect(() => {
    const draft = editor.draft.answer;
    if (
      draft &&
      draft.focus === doubt?.example &&
      draft.reading.correctedWords.some((corrected) => overlap(corrected, draft.focus))
    )
      show(index + 1);
  });

  function show(next: number): void {
    index = next;
    editor.everywhere = true;
  }

  async function answer(act: Promise<number | undefined>): Promise<false> {
    const asked = index;
    const actId = await act;
    answered = [...answered, { index: asked, actId }];
    show(asked + 1);
    return false;
  }

  function back(): void {
    const last = answered.at(-1);
    if (!last || action.busy) return;
    void action.run(async () => {
      history.news = { direction: 'undo', act: (await edits.make(api.undo({ only: last.actId }))) ?? undefined };
      answered = answered.slice(0, -1);
      show(last.index);
    });
  }

  async function askAgain(): Promise<void> {
    await api.askAgain({ bookId });
    [answered, doubts] = [[], undefined];
    show(0);
  }
</script>

{#snippet backButton()}
  <button type="button" title={t.backHint} disabled={answered.length === 0} onclick={back}>{t.back}</button>
{/snippet}

<Dialog
  wide
  title={t.review}
  dismiss={common.done}
  submit={doubt && { ...editor.submit, run: () => answer(editor.apply()) }}
  {onclose}
>
  <Failure problem={action.problem} />
  {#if !doubts}
    <Indexed bookIds={[bookId]}><FindDoubts {bookId} onfound={(found) => (doubts = found)} /></Indexed>
  {:else if doubt}
    {const { words, count } = $derived(doubt)}
    <div class="spread">
      <h3 aria-live="polite">{words.length > 1 ? t.isTwo(words, count) : t.isOne(words[0], count)}</h3>
      <span class="note number">{index + 1} / {doubts.length}</span>
      {@render backButton()}
      <button type="button" onclick={() => action.busy || action.run(() => answer(api.skipDoubt({ bookId, words })))}>
        {t.skip}
      </button>
    </div>
    <CorrectionForm {editor} />
  {:else}
    <div class="spread">
      <p>{doubts.length > 0 ? t.reviewed : t.noDoubts}</p>
      {@render backButton()}
    </div>
  {/if}
  {#if doubts && skipped.answer}
    <p><button type="button" class="link" onclick={() => action.run(askAgain)}>{t.askAgain(skipped.answer)}</button></p>
  {/if}
</Dialog>
