<!-- @component The checked sentences from which an adaption is to learn the user's standard. -->
<script lang="ts">
  import type { SourceHandle } from '../../../../main/contract/host.ts';
  import { api, common, CorpusReading, drops, EncodingPicker, Query, Sources } from '../../../shared/index.ts';
  import { t } from './messages.ts';

  let { bookIds }: { bookIds: number[] } = $props();

  const inBooks = new Query(() => api.checkedInBooks({ bookIds }));
  const total = (part: 'sentences' | 'words'): number =>
    (inBooks.answer ?? []).reduce((sum, book) => sum + book[part], 0);
  let ownChecked = $state(false);
  let files: SourceHandle[] = $state.raw([]);
  let encoding: string | undefined = $state();
  const readings: (CorpusReading | null)[] = $state([]);

  drops.accept({ invitation: () => t.dropGold, receive: (more) => (files = [...files, ...more]) });

  export function choice(): { ownChecked: boolean; gold: { handle: string; encoding?: string }[] } {
    return { ownChecked, gold: files.map(({ handle }) => ({ handle, encoding })) };
  }

  export function words(): number {
    return readings.reduce((sum, reading) => sum + (reading?.wordCount() ?? 0), ownChecked ? total('words') : 0);
  }
</script>

<details open={total('sentences') > 0 || files.length > 0}>
  <summary>{t.teach}</summary>
  <div class="stack">
    <p class="note">{t.teachHint}</p>
    {#if total('sentences') > 0}
      <label class="check">
        <input type="checkbox" bind:checked={ownChecked} />{t.ownChecked(total('sentences'))}
      </label>
    {/if}
    <div class="row">
      <button type="button" onclick={() => drops.choose({ kind: 'file', multiple: true })}>{common.chooseFiles}</button>
      <Sources bind:sources={files} />
    </div>
    {#each files as file, at (file.handle)}<CorpusReading bind:this={readings[at]} {file} {encoding} brief />{/each}
    {#if files.length > 0}<EncodingPicker bind:value={encoding} />{/if}
  </div>
</details>
