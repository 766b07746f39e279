<script lang="ts">
  import type { IterationReport } from '../../../main/contract/models.ts';
  import { Answer, api, Dialog, Pager, percent, Query, TaggedText } from '../../shared/index.ts';
  import { t } from './messages.ts';

  let { runId, iteration, onclose }: { runId: number; iteration: IterationReport; onclose: () => void } = $props();

  const PAGE = 10;
  let offset = $state(0);
  const selections = new Query(() => api.selections({ runId, iteration: iteration.number, offset, limit: PAGE }));
</script>

<Dialog wide title="{t.open(iteration.number)} · ST_{iteration.number}" {onclose}>
  <section>
    <h3>{t.commonestNew(iteration.words.length, iteration.newWords)}</h3>
    <p class="new"><TaggedText words={iteration.words} /></p>
  </section>
  <section class="stack">
    <div class="spread">
      <div>
        <h3>{t.selection(iteration.chosen)}</h3>
        <p class="note">{t.selectionHint}</p>
      </div>
      <Pager bind:offset size={PAGE} total={iteration.chosen} />
    </div>
    <Answer query={selections}>
      {#snippet children(sentences)}
        <ol class="list">
          {#each sentences as { words, confidence }, index (index)}
            <li class="spread"><TaggedText {words} /><span class="note">{t.sure(percent(confidence))}</span></li>
          {/each}
        </ol>
      {/snippet}
    </Answer>
  </section>
</Dialog>

<style>
  .new {
    --word-gap: 1em;
  }

  ol li {
    padding-block: 0.125rem 0.625rem;
  }
</style>
