<script lang="ts">
  import type { Book } from '../../../main/contract/books.ts';
  import { Answer, CopyButton, Dialog, ModelPicker } from '../components/index.ts';
  import { host } from '../host/index.ts';
  import { common, say } from '../language.ts';
  import { api, Query, view } from '../state/index.ts';
  import FormatOptions from './FormatOptions.svelte';
  import { t } from './messages.ts';
  import { OutputChoice, ownExports } from './output.svelte.ts';

  let { book, onclose }: { book: Book; onclose: () => void } = $props();
  let output = $state.raw(new OutputChoice());
  const method = new Query(() => api.describeMethod({ bookId: book.id, ...view.choice }));

  async function run(): Promise<boolean> {
    const name = await api.exportName({ bookId: book.id, format: output.format.value });
    const destination = await host.chooseDestination({ kind: output.byChapter ? 'folder' : 'file', name });
    if (!destination) return false;
    ownExports.add(await api.startExport({ bookId: book.id, ...view.choice, output: output.to(destination) }));
    return true;
  }
</script>

<Dialog wide title={t.title(book.name)} submit={{ label: common.export, run }} {onclose}>
  <div class="fields"><ModelPicker /></div>
  <FormatOptions bind:output intoFolder={output.byChapter} />
  <details>
    <summary>{t.method}</summary>
    <Answer query={method}>
      {#snippet children(paragraph)}
        <div class="card stack">
          <p>{say(paragraph)}</p>
          <CopyButton label={t.copyMethod} text={say(paragraph)} />
        </div>
      {/snippet}
    </Answer>
  </details>
</Dialog>

<style>
  p {
    overflow-wrap: anywhere;
    white-space: pre-line;
  }
</style>
