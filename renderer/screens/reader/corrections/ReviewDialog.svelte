<!-- @component Puts a book's doubtful words to the user one by one, those that should mend the most errors first. -->
<script lang="ts">
  import { overlap } from '../../../../main/contract/books.ts';
  import type { Doubt } from '../../../../main/contract/corrections.ts';
  import {
    Action,
    api,
    common,
    Dialog,
    edits,
    Failure,
    Found,
    history,
    Indexed,
    meaningOf,
    Query,
    say,
    view,
  } from '../../../shared/index.ts';
  import CorrectionForm from './CorrectionForm.svelte';
  import { CorrectionEditor } from './editor.svelte.ts';
  import { t } from './messages.ts';
  import Readings from './Readings.svelte';

  /** `sent` are questions from another screen, which come before the book's own. */
  let { bookId, sent, onclose }: { bookId: number; sent?: Doubt[]; onclose: () => void } = $props();
  /** Found once, since a long book takes seconds to rank. */
  let doubts: Doubt[] | undefined = $derived(sent);
  let index = $state(0);
  const doubt = $derived(doubts?.at(index));
  const editor = new CorrectionEditor(
    () => bookId,
    () => doubt?.example,
  );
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
      index += 1;
  });

  $effect.pre(() => {
    // A disputed word is in doubt only where it is disputed.
    editor.everywhere = !doubt?.readings;
    editor.confirmsTags = Boolean(doubt?.tag ?? doubt?.readings?.[0].words[0].tag);
  });

  async function answer(act: Promise<number | undefined>): Promise<false> {
    const asked = index;
    const actId = await act;
    answered = [...answered, { index: asked, actId }];
    index = asked + 1;
    return false;
  }

  function back(): void {
    const last = answered.at(-1);
    if (!last || action.busy) return;
    void action.run(async () => {
      history.news = { direction: 'undo', act: (await edits.make(api.undo({ only: last.actId }))) ?? undefined };
      answered = answered.slice(0, -1);
      index = last.index;
    });
  }

  function questionOf({ words, tag, count, readings }: Doubt): string {
    if (readings) return t.isDisputed(words.join(''), count);
    if (tag === undefined) return t.isTwo(words, count);
    const meaning = meaningOf(tag);
    return t.isOne(words[0], meaning ? `${tag} (${say(meaning)})` : tag, count);
  }

  function rankAnew(): void {
    [answered, doubts, index] = [[], undefined, 0];
  }

  async function askAgain(): Promise<void> {
    await api.askAgain({ bookId });
    rankAnew();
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
    <Indexed bookIds={[bookId]}>
      <Found ask={() => api.doubts({ bookId, ...view.choice })} onfound={(found) => (doubts = found)} />
    </Indexed>
  {:else if doubt}
    {const { words, readings } = $derived(doubt)}
    <div class="spread">
      <h3 aria-live="polite">{questionOf(doubt)}</h3>
      <span class="note number">{index + 1} / {doubts.length}</span>
      {@render backButton()}
      <button type="button" onclick={() => action.busy || action.run(() => answer(api.skipDoubt({ bookId, words })))}>
        {t.skip}
      </button>
    </div>
    {#if readings}<Readings {readings} />{/if}
    <CorrectionForm {editor} />
  {:else}
    <div class="spread">
      <p>{doubts.length > 0 ? t.reviewed : t.noDoubts}</p>
      {@render backButton()}
      {#if doubts.length > 0}<button type="button" onclick={rankAnew}>{t.more}</button>{/if}
    </div>
  {/if}
  {#if doubts && skipped.answer}
    <p><button type="button" class="link" onclick={() => action.run(askAgain)}>{t.askAgain(skipped.answer)}</button></p>
  {/if}
</Dialog>
