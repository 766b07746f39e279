<!-- @component Draws a sample, or more sentences for one. -->
<script lang="ts">
  import type { Text } from '../../../main/contract/calls/counts.ts';
  import { MOST_DRAWN, type ShownSample } from '../../../main/contract/checking.ts';
  import { api, common, Dialog, edits, TextPicker, view } from '../../shared/index.ts';
  import { t } from './messages.ts';
  import { checking } from './state.svelte.ts';

  let {
    enlarged,
    suggested = 100,
    onclose,
  }: { enlarged?: ShownSample; suggested?: number; onclose: () => void } = $props();
  let text: Text | undefined = $state(view.bookId === undefined ? undefined : { bookId: view.bookId });
  let size = $derived(Math.min(suggested, MOST_DRAWN));
  let seed = $state(1);

  async function run(): Promise<void> {
    if (enlarged) await edits.make(api.extendSample({ id: enlarged.id, size }));
    else if (text)
      checking.sampleId.value = await edits.make(api.drawSample({ text: $state.snapshot(text), size, seed }));
  }
</script>

<Dialog title={enlarged ? t.extend : t.draw} submit={{ label: t.drawNow, run }} {onclose}>
  <div class="fields">
    {#if !enlarged}<TextPicker label={t.from} bind:text />{/if}
    <label class="field">
      <span>{common.sentences}</span>
      <input type="number" required min="1" max={MOST_DRAWN} bind:value={size} />
    </label>
    {#if !enlarged}
      <label class="field">
        <span>{t.seed}</span>
        <input type="number" required min="0" max="999999999" bind:value={seed} />
      </label>
    {/if}
  </div>
  <p class="note">{enlarged ? t.extendHint : t.drawHint}</p>
</Dialog>
