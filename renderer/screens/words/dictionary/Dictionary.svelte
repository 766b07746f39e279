<!-- @component The Words screen's tab for the workspace's dictionary. -->
<script lang="ts">
  import type { DictionaryEntry, DictionaryFormat } from '../../../../main/contract/corrections.ts';
  import type { SourceHandle } from '../../../../main/contract/host.ts';
  import {
    Action,
    Answer,
    api,
    Dialog,
    drops,
    edits,
    Empty,
    Failure,
    host,
    Menu,
    Pager,
    Query,
  } from '../../../shared/index.ts';
  import EntryDialog from './EntryDialog.svelte';
  import EntryTable from './EntryTable.svelte';
  import ImportDialog from './ImportDialog.svelte';
  import { t } from './messages.ts';

  const PAGE = 50;
  const EXTENSIONS: Record<DictionaryFormat, string> = {
    txt: 'txt',
    jieba: 'jieba.txt',
    list: 'list.txt',
    csv: 'csv',
    xlsx: 'xlsx',
  };

  let search = $state('');
  let offset = $state(0);
  let editing: { entry?: DictionaryEntry } | undefined = $state.raw();
  /** Files that wait to be imported, one dialog after another. */
  let arriving: SourceHandle[] = $state.raw([]);
  let clearing = $state(false);
  const action = new Action();
  const list = new Query(() => edits.following(api.dictionary({ search, offset, limit: PAGE })));

  drops.accept({ invitation: () => t.dropHere, receive: (sources) => (arriving = [...arriving, ...sources]) });

  async function save(format: DictionaryFormat): Promise<void> {
    const destination = await host.chooseDestination({ kind: 'file', name: `${t.fileName}.${EXTENSIONS[format]}` });
    if (!destination) return;
    await api.exportDictionary({ destination: destination.handle, format });
    await host.deliver(destination);
  }

  const exports = $derived(
    (Object.keys(EXTENSIONS) as DictionaryFormat[]).map((format) => ({
      label: t[format],
      run: () => action.run(() => save(format)),
    })),
  );
</script>

{#snippet ways()}
  <button onclick={() => drops.choose({ kind: 'file' })}>{t.import}</button>
  <button class="primary" onclick={() => (editing = {})}>{t.add}</button>
{/snippet}

<Answer query={list}>
  {#snippet children({ size, total, entries })}
    {#if size === 0}
      <Empty icon="drop" title={t.emptyTitle} hint={t.emptyHint}>{@render ways()}</Empty>
    {:else}
      <div class="stack">
        <p class="note">{t.about}</p>
        <div class="spread">
          <div>
            <input
              type="search"
              aria-label={t.search}
              placeholder={t.search}
              bind:value={search}
              oninput={() => (offset = 0)}
            />
          </div>
          {@render ways()}
          <Menu label={t.more} items={[...exports, { label: t.clear, run: () => (clearing = true) }]} />
        </div>
        <Failure problem={action.problem} />
        {#if total > 0}
          <EntryTable
            {entries}
            onedit={(entry) => (editing = { entry })}
            onremove={({ word }) => action.run(() => edits.make(api.forgetWord({ word })))}
          />
          <Pager bind:offset size={PAGE} {total} />
        {:else}
          <p class="note">{t.noMatch}</p>
        {/if}
      </div>
    {/if}
  {/snippet}
</Answer>

{#if editing}<EntryDialog entry={editing.entry} onclose={() => (editing = undefined)} />{/if}
{#each arriving.slice(0, 1) as source (source)}
  <ImportDialog {source} onclose={() => (arriving = arriving.slice(1))} />
{/each}
{#if clearing}
  <Dialog
    title={t.clear}
    submit={{ label: t.clear, run: () => edits.make(api.clearDictionary({})) }}
    onclose={() => (clearing = false)}
  >
    <p>{t.clearWarning(list.answer?.size ?? 0)}</p>
  </Dialog>
{/if}
