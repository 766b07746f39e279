<script lang="ts">
  import { Dialog } from '../../../shared/index.ts';
  import { t } from './messages.ts';
  import { selection } from './selection.svelte.ts';

  let { onclose }: { onclose: () => void } = $props();
  const last = selection.steps.at(-1);
  /** A sample of a sample is seldom meant, so it takes that one's place. */
  const replaced = last && 'sample' in last ? last : undefined;
  let { sample, seed } = $state(replaced ?? { sample: 100, seed: 1 });

  async function draw(): Promise<void> {
    selection.steps = [...selection.steps.filter((step) => step !== replaced), { sample, seed }];
  }
</script>

<Dialog title={t.sampleTitle} submit={{ label: t.draw, run: draw }} {onclose}>
  <div class="fields">
    <label class="field">
      <span>{t.sampleSize}</span><input type="number" required min="1" max="500000" bind:value={sample} />
    </label>
    <label class="field">
      <span>{t.seed}</span><input type="number" required min="0" max="999999999" bind:value={seed} />
    </label>
  </div>
  <p class="note">{t.sampleHint}</p>
</Dialog>
