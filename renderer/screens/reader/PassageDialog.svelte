<script lang="ts">
  import { Answer, api, CopyButton, Dialog, ModelPicker, Query, TaggedText, view } from '../../shared/index.ts';
  import { DOUBTFUL_BELOW, showChanges, showDoubts } from './marks.ts';
  import { t } from './messages.ts';

  let { onclose }: { onclose: () => void } = $props();

  const TYPING_PAUSE_MS = 250;
  let typed = $state('');
  let text = $state('');
  const tagged = new Query(() =>
    text ? api.tagPassage({ text, ...view.choice, changes: showChanges.value }) : undefined,
  );

  $effect(() => {
    const latest = typed.trim();
    const timer = setTimeout(() => (text = latest), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  });
</script>

<Dialog wide title={t.paste} {onclose}>
  <textarea class="chinese" rows="4" aria-label={t.passage} placeholder={t.passageHint} bind:value={typed}></textarea>
  <div class="fields"><ModelPicker /></div>
  <Answer query={tagged}>
    {#snippet children(paragraphs)}
      <div class="card">
        {#each paragraphs as { start, words } (start)}
          <p><TaggedText {words} doubtBelow={showDoubts.value ? DOUBTFUL_BELOW : 0} /></p>
        {/each}
      </div>
      <div>
        <CopyButton
          label={t.copyTagged}
          text={paragraphs.map(({ words }) => words.map(({ word, tag }) => `${word}_${tag}`).join(' ')).join('\n')}
        />
      </div>
    {/snippet}
  </Answer>
</Dialog>

<style>
  textarea {
    resize: vertical;
  }

  .card {
    --text-size: 1.25rem;
  }
</style>
