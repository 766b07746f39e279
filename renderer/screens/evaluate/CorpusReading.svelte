<!-- @component How a corpus is read, or why it can't be, before any work starts on it. -->
<script lang="ts">
  import type { SourceHandle } from '../../../main/contract/host.ts';
  import { Answer, api, Opening, Query, say } from '../../shared/index.ts';
  import { t } from './messages.ts';

  interface Props {
    file: SourceHandle;
    encoding?: string;
    /** Shows one sentence only. */
    brief?: boolean;
  }

  let { file, encoding, brief = false }: Props = $props();
  const preview = new Query(() => api.previewCorpus({ handle: file.handle, encoding }));

  export const isRead = (): boolean => !preview.busy && preview.answer !== undefined;
</script>

<Answer query={preview}>
  {#snippet children({ format, sentences, words, opening })}
    <div>
      <p class="note">{t.readAs(file.name, say(format), sentences, words)}</p>
      <Opening sentences={brief ? opening.slice(0, 1) : opening} />
    </div>
  {/snippet}
</Answer>
