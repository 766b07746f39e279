<script lang="ts">
  import { encoderName, type ModelSummary } from '../../../main/contract/models.ts';
  import { Action, api, common, Dialog, Failure, host, Menu, workspace } from '../../shared/index.ts';
  import EncoderDownload from './EncoderDownload.svelte';
  import { t } from './messages.ts';
  import RemoveEncoderDialog from './RemoveEncoderDialog.svelte';
  import RenameDialog from './RenameDialog.svelte';

  let { model }: { model: ModelSummary } = $props();
  let dialog: 'export' | 'rename' | 'remove' | 'removeEncoder' | undefined = $state();
  let withCorpus = $state(false);
  let showsTerms = $state(false);
  const exporting = new Action();

  const books = $derived(workspace.books.filter(({ id }) => model.bookIds.includes(id)).map(({ name }) => name));
  const origin = $derived(model.base ? t.adapted(model.base, books) : model.shipped ? t.shipped : t.trained);
  const encoder = $derived(workspace.encoderOf(model.name));
  const changes = $derived([
    { label: t.rename, run: () => (dialog = 'rename') },
    { label: common.remove, run: () => (dialog = 'remove') },
  ]);
  const items = $derived([
    { label: common.export, run: () => (model.holdsCorpus ? (dialog = 'export') : exporting.run(exportModel)) },
    ...(model.shipped ? [] : changes),
    ...(encoder?.present ? [{ label: t.removeEncoder, run: () => (dialog = 'removeEncoder') }] : []),
  ]);

  function onclose(): void {
    dialog = undefined;
    withCorpus = false;
  }

  async function exportModel(): Promise<boolean> {
    const destination = await host.chooseDestination({
      kind: 'file',
      name: `${model.name}.${workspace.options.modelExtension}`,
    });
    if (!destination) return false;
    await api.exportModel({ model: model.name, destination: destination.handle, withCorpus });
    await host.deliver(destination);
    return true;
  }
</script>

<li class="stack">
  <div class="spread">
    <div class="title">
      <h3 class="clipped">{model.name}</h3>
      <p class="note">
        {origin} · {t.tags((model.taught ?? model).tags.filter(Boolean).length)}{encoder
          ? ` · ${t.builtOn(encoderName(encoder))}`
          : ''}
      </p>
    </div>
    {#if exporting.busy}<span class="note" role="status">{common.working}</span>{/if}
    {#if model.domains.length > 1}<span class="badge">S … {model.domains.at(-1)}</span>{/if}
    {#if model.terms}
      <button class="link note" aria-expanded={showsTerms} onclick={() => (showsTerms = !showsTerms)}>{t.terms}</button>
    {/if}
    <Menu label={t.more(model.name)} {items} />
  </div>
  {#if showsTerms}<p class="note">{model.terms}</p>{/if}
  {#if encoder}<EncoderDownload model={model.name} {encoder} />{/if}
  <Failure problem={exporting.problem} />

  {#if dialog === 'export'}
    <Dialog title={t.exportTitle(model.name)} submit={{ label: common.export, run: exportModel }} {onclose}>
      <p>{t.corpusLeftOut}</p>
      <label class="check"><input type="checkbox" bind:checked={withCorpus} />{t.withCorpus}</label>
    </Dialog>
  {:else if dialog === 'rename'}
    <RenameDialog name={model.name} rename={(name) => api.renameModel({ model: model.name, name })} {onclose} />
  {:else if dialog === 'remove'}
    <Dialog
      title={t.removeTitle(model.name)}
      submit={{ label: common.remove, run: () => api.removeModel({ model: model.name }) }}
      {onclose}
    >
      <p>{t.removeModel}</p>
    </Dialog>
  {:else if dialog === 'removeEncoder' && encoder}
    <RemoveEncoderDialog {encoder} {onclose} />
  {/if}
</li>

<style>
  li.stack {
    gap: 0.375rem;
    padding-block: 0.375rem;
  }

  .title {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.75rem;
    align-items: baseline;
  }
</style>
