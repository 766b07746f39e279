<!-- @component How a corpus is read, or why it can't be, before any work starts on it. -->
<script lang="ts">
  import type { SourceHandle } from '../../../main/contract/host.ts';
  import Answer from '../components/Answer.svelte';
  import { say } from '../language.ts';
  import { api, Query } from '../state/index.ts';
  import { t } from './messages.ts';
  import Opening from './Opening.svelte';

  interface Props {
    file: SourceHandle;
    encoding?: string;
    /** Shows one sentence only. */
    brief?: boolean;
  }

  let { file, encoding, brief = false }: Props = $props();
  const preview = new Query(() => api.previewCorpus({ handle: file.handle, encoding }));

  export const isRead = (): boolean => !preview.busy && preview.answer !== undefined;
  export const wordCount = (): number => preview.answer?.words ?? 0;
</script>

<Answer query={preview}>
  {#snippet children({ format, sentences, words, opening })}
    <div>
      <p class="note">{t.readAs(file.name, say(format), sentences, words)}</p>
      <Opening sentences={brief ? opening.slice(0, 1) : opening} />
    </div>
  {/snippet}
</Answer>
