<!-- @component Puts a sample's sentences to the user one by one. Those that are left to a co-author are passed over. -->
<script lang="ts">
  import type { ShownSample } from '../../../main/contract/checking.ts';
  import type { CorrectedWord } from '../../../main/contract/corrections.ts';
  import { Action, Answer, api, edits, Failure, IconButton, Query, view } from '../../shared/index.ts';
  import { t } from './messages.ts';
  import SentenceEditor from './SentenceEditor.svelte';

  let { sample, onextend }: { sample: ShownSample; onextend: () => void } = $props();
  /** The sentence that the user has stepped to. Without one, it is the next open one from `from`. */
  let chosen: number | undefined = $state();
  let from = $state(0);
  let takesSent = $state(false);
  const saving = new Action();

  const { sentences } = $derived(sample);
  const open = $derived(sentences.flatMap(({ checked, sent }, at) => (checked || (sent && !takesSent) ? [] : at)));
  const index = $derived(chosen ?? open.find((at) => at >= from) ?? open.at(0));
  const checked = $derived(sentences.filter((each) => each.checked).length);
  const away = $derived(sentences.length - checked - open.length);
  const shown = $derived(index === undefined ? undefined : sentences.at(index));
  // Plain values, so that the sentence is not asked for again with each new list.
  const bookId = $derived(shown?.bookId);
  const start = $derived(shown?.start);

  const sentence = new Query(() => {
    if (bookId === undefined || start === undefined) return undefined;
    const request = edits.following({ ...view.choice, bookId, sentence: start });
    return api.sentenceToCheck(request).then((reading) => ({ reading, request }));
  });

  function accept(words: CorrectedWord[]): void {
    if (saving.busy || sentence.busy || !sentence.answer) return;
    const [{ request }, accepted] = [sentence.answer, index ?? 0];
    void saving.run(async () => {
      await edits.make(api.checkSentence({ ...request, words }));
      [from, chosen] = [accepted + 1, undefined];
    });
  }

  function step(by: number): void {
    chosen = Math.max(0, Math.min((index ?? sentences.length) + by, sentences.length - 1));
  }
</script>

<section class="card stack" aria-label={t.checking} aria-busy={saving.busy || sentence.busy}>
  <div class="spread">
    <h2>
      {index === undefined ? t.finished : t.position(index + 1, sentences.length)}
      {#if shown?.checked}<span class="badge">{t.isChecked}</span>
      {:else if shown?.sent}<span class="badge">{t.isSent}</span>{/if}
    </h2>
    <span class="note">{t.progress(checked, away)}</span>
    <IconButton icon="previous" label={t.previous} disabled={index === 0} onclick={() => step(-1)} />
    <IconButton
      icon="next"
      label={t.next}
      disabled={(index ?? Infinity) >= sentences.length - 1}
      onclick={() => step(1)}
    />
  </div>
  <progress value={checked} max={sentences.length} aria-label={t.progress(checked, away)}></progress>
  <Failure problem={saving.problem} />
  {#if shown}
    <Answer query={sentence}>
      {#snippet children({ reading })}
        <SentenceEditor
          sentence={reading}
          onaccept={accept}
          onstep={step}
          onundo={() => ([from, chosen] = [0, undefined])}
        />
      {/snippet}
    </Answer>
  {:else}
    <p>{sample.received ? t.sendBack : away > 0 ? t.waitForCoauthor : t.allChecked}</p>
    <div class="row">
      {#if !sample.received}<button onclick={onextend}>{t.extend}</button>{/if}
      {#if away > 0}<button onclick={() => (takesSent = true)}>{t.takeSent}</button>{/if}
    </div>
  {/if}
</section>
