<!-- @component Saves a sample, half of it, or the work on a book as one file for a co-author. -->
<script lang="ts">
  import { SHARED_WORK_EXTENSION, type ShownSample } from '../../../../main/contract/checking.ts';
  import { freeName } from '../../../../main/contract/names.ts';
  import { api, BookPicker, Dialog, edits, host, view, workspace } from '../../../shared/index.ts';
  import { t } from './messages.ts';

  let { sample, onclose }: { sample: ShownSample | undefined; onclose: () => void } = $props();
  const received = $derived(sample?.received ?? false);
  const kinds = $derived(sample ? (['half', 'whole', 'book'] as const) : (['book'] as const));
  let kind = $derived(received ? 'whole' : kinds[0]);
  let withChecks = $derived(received);
  let bookId = $state(view.bookId);
  const name = $props.id();

  async function run(): Promise<boolean> {
    const book = workspace.books.find(({ id }) => id === bookId);
    const sent = kind === 'book' ? undefined : sample;
    const title = sent ? (withChecks ? t.checkedFile : t.sampleFile)(sent.name) : t.bookFile(book?.name ?? '');
    const file = await host.chooseDestination({
      kind: 'file',
      name: `${freeName(title, [])}.${SHARED_WORK_EXTENSION}`,
    });
    if (!file) return false;
    const destination = file.handle;
    if (sent) await edits.make(api.sendSample({ id: sent.id, half: kind === 'half', withChecks, destination }));
    else if (book) await api.sendBookWork({ bookId: book.id, destination });
    await host.deliver(file);
    return true;
  }
</script>

<Dialog title={t.sendTitle} submit={{ label: t.saveFile, run }} {onclose}>
  <fieldset class="stack">
    <legend class="unseen">{t.what}</legend>
    {#each kinds as each (each)}
      <div>
        <label class="check"><input type="radio" {name} value={each} bind:group={kind} />{t[each]}</label>
        <p class="note">{t[`${each}Hint`]}</p>
      </div>
    {/each}
  </fieldset>
  {#if kind === 'book'}
    <BookPicker bind:bookId />
  {:else}
    <div>
      <label class="check"><input type="checkbox" bind:checked={withChecks} />{t.withChecks}</label>
      <p class="note">{t.withChecksHint}</p>
    </div>
  {/if}
</Dialog>

<style>
  .note {
    margin-inline-start: 1.3rem;
  }
</style>
