<!-- @component The books and subcorpora that stand beside the chosen text. -->
<script lang="ts">
  import type { Text } from '../../../main/contract/calls/counts.ts';
  import { MAX_TEXTS } from '../../../main/contract/style.ts';
  import { Dialog, LongList, study, workspace } from '../../shared/index.ts';
  import { choices, isSameText } from './choices.svelte.ts';
  import { t } from './messages.ts';

  let isOpen = $state(false);
  let ticked: Text[] = $state.raw([]);
  const others = $derived(choices.texts.slice(1));
  const isTicked = (text: Text): boolean => ticked.some((each) => isSameText(each, text));
  /** Those that are being compared come first, where they can be found again. */
  const offered = $derived.by(() => {
    const all = [
      ...workspace.books.map(({ id, name }) => ({ name, text: { bookId: id } })),
      ...workspace.subcorpora.map(({ id, name }) => ({ name, text: { subcorpusId: id } })),
    ].filter(({ text }) => !isSameText(text, study.text));
    const isCompared = ({ text }: { text: Text }): boolean => others.some((each) => isSameText(each, text));
    return [...all.filter(isCompared), ...all.filter((each) => !isCompared(each))];
  });

  function tick(text: Text, isOn: boolean): void {
    ticked = isOn ? [...ticked, text] : ticked.filter((each) => !isSameText(each, text));
  }
</script>

<button onclick={() => ([ticked, isOpen] = [others, true])}>{t.otherTexts(others.length)}</button>
{#if isOpen}
  <Dialog
    title={t.compareWith}
    submit={{ label: t.compare, run: async () => (choices.others.value = ticked) }}
    onclose={() => (isOpen = false)}
  >
    <p class="note">{t.otherTextsHint}</p>
    <LongList items={offered}>
      {#snippet children(shown)}
        {#each shown as { name, text } (JSON.stringify(text))}
          <label class="check">
            <input
              type="checkbox"
              disabled={!isTicked(text) && ticked.length + 1 >= MAX_TEXTS}
              bind:checked={() => isTicked(text), (isOn) => tick(text, isOn)}
            />{name}
          </label>
        {/each}{/snippet}
    </LongList>
  </Dialog>
{/if}
