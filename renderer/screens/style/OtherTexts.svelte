<!-- @component The books and subcorpora that stand beside the chosen text. -->
<script lang="ts">
  import type { Text } from '../../../main/contract/calls/counts.ts';
  import { MAX_TEXTS } from '../../../main/contract/style.ts';
  import { Dialog, study, workspace } from '../../shared/index.ts';
  import { choices, isSameText } from './choices.svelte.ts';
  import { t } from './messages.ts';

  let isOpen = $state(false);
  let ticked: Text[] = $state.raw([]);
  const others = $derived(choices.texts.slice(1));
  const offered = $derived(
    [
      ...workspace.books.map(({ id }) => ({ bookId: id })),
      ...workspace.subcorpora.map(({ id }) => ({ subcorpusId: id })),
    ].filter((text) => !isSameText(text, study.text)),
  );
  const isTicked = (text: Text): boolean => ticked.some((each) => isSameText(each, text));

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
    {#each offered as text (JSON.stringify(text))}
      <label class="check">
        <input
          type="checkbox"
          disabled={!isTicked(text) && ticked.length + 1 >= MAX_TEXTS}
          bind:checked={() => isTicked(text), (isOn) => tick(text, isOn)}
        />{study.nameOf(text)}
      </label>
    {/each}
  </Dialog>
{/if}
