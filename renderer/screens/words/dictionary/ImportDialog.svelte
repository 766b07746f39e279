<!-- @component Shows how a dictionary's file is read, and which lines are not, before anything is added. -->
<script lang="ts">
  import type { SourceHandle } from '../../../../main/contract/host.ts';
  import { Answer, api, Dialog, edits, EncodingPicker, Query, say, TaggedText, view } from '../../../shared/index.ts';
  import { t } from './messages.ts';

  let { source, onclose }: { source: SourceHandle; onclose: () => void } = $props();
  let encoding: string | undefined = $state();
  const file = $derived({ handle: source.handle, model: view.modelName, encoding });
  const preview = new Query(() => api.previewDictionary(file));
  const count = $derived(preview.answer?.entryCount ?? 0);
  const isText = $derived(!/\.xlsx$/i.test(source.name));
</script>

<Dialog
  title={t.importTitle(source.name)}
  submit={{
    label: t.importCount(count),
    disabled: preview.busy || count === 0,
    run: () => edits.make(api.importDictionary(file)),
  }}
  {onclose}
>
  {#if isText}<EncodingPicker bind:value={encoding} detected={encoding ? undefined : preview.answer?.encoding} />{/if}
  <Answer query={preview}>
    {#snippet children({ entries, faults, faultCount })}
      {#if entries.length > 0}
        <p class="card"><TaggedText words={entries.map(({ word, tag = '' }) => ({ word, tag }))} /></p>
        <p class="note">{isText ? t.firstEntries : ''} {t.replaces}</p>
      {/if}
      {#if faultCount > 0}
        <div role="alert">
          <h3>{t.badLines(faultCount)}</h3>
          <ul>
            {#each faults as { line, fault } (line)}<li>{t.badLine(line, say(fault))}</li>{/each}
            {#if faultCount > faults.length}<li>…</li>{/if}
          </ul>
        </div>
      {/if}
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

  li {
    overflow-wrap: anywhere;
  }
</style>
