<!-- @component Shows how a dictionary's file is read, and which lines are not, before anything is added. -->
<script lang="ts">
  import type { SheetLayout } from '../../../../main/contract/corrections.ts';
  import type { SourceHandle } from '../../../../main/contract/host.ts';
  import { Answer, api, Dialog, edits, EncodingPicker, Query, say, TaggedText, view } from '../../../shared/index.ts';
  import { t } from './messages.ts';
  import SheetColumns from './SheetColumns.svelte';

  let { source, onclose }: { source: SourceHandle; onclose: () => void } = $props();
  let encoding: string | undefined = $state();
  /** The service guesses them until the user changes one. */
  let layouts: SheetLayout[] | undefined = $state.raw();
  const file = $derived({ handle: source.handle, ...view.choice, encoding, layouts });
  const preview = new Query(() => api.previewDictionary(file));
  const count = $derived(preview.answer?.entryCount ?? 0);
  const isText = $derived(!/\.xlsx$/i.test(source.name));
  const sheets = $derived(
    preview.answer?.sheets.map((sheet, at) => ({ ...sheet, layout: layouts?.[at] ?? sheet.layout })) ?? [],
  );

  function change(index: number, changed: Partial<SheetLayout>): void {
    layouts = sheets.map(({ layout }, at) => (at === index ? { ...layout, ...changed } : layout));
  }

  function recode(chosen: string | undefined): void {
    encoding = chosen;
    layouts = undefined;
  }
</script>

<Dialog
  wide
  title={t.importTitle(source.name)}
  submit={{
    label: t.importCount(count),
    disabled: preview.busy || count === 0,
    run: () => edits.make(api.importDictionary(file)),
  }}
  {onclose}
>
  {#if isText}<EncodingPicker
      bind:value={() => encoding, recode}
      detected={encoding ? undefined : preview.answer?.encoding}
    />{/if}
  <Answer query={preview}>
    {#snippet children({ entries, retaggedCount, faults, faultCount })}
      {#if entries.length > 0}
        <p class="card"><TaggedText words={entries.map(({ word, tag = '' }) => ({ word, tag }))} /></p>
        <p class="note">
          {isText ? t.firstEntries : ''}
          {t.keeps}
          {retaggedCount > 0 ? t.retagged(retaggedCount) : ''}
        </p>
      {/if}
      {#if faultCount > 0}
        <div role="alert">
          <h3>{t.badLines(faultCount)}</h3>
          <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
          <ul tabindex="0">
            {#each faults as { sheet, line, fault }, at (at)}<li>{t.badLine(sheet, line, say(fault))}</li>{/each}
            {#if faultCount > faults.length}<li>…</li>{/if}
          </ul>
        </div>
      {/if}
      {#each sheets as sheet, at (at)}<SheetColumns {sheet} onchange={(changed) => change(at, changed)} />{/each}
    {/snippet}
  </Answer>
</Dialog>

<style>
  .card {
    --word-gap: 1em;

    padding-block: 0.25rem 0.875rem;
  }

  h3 {
    color: var(--changed);
  }

  ul {
    max-height: 7rem;
    overflow-y: auto;
  }

  li {
    overflow-wrap: anywhere;
  }
</style>
