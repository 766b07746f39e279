<script lang="ts">
  import { Sources } from '../components/index.ts';
  import { host } from '../host/index.ts';
  import { say } from '../language.ts';
  import { drops } from '../state/index.ts';
  import { FORMAT_LABELS, t } from './messages.ts';
  import type { OutputChoice } from './output.svelte.ts';

  let { output = $bindable(), intoFolder }: { output: OutputChoice; intoFolder: boolean } = $props();

  const id = $props.id();

  const chooseMetadata = (): Promise<void> =>
    drops.choose({ kind: 'file', extensions: ['csv', 'tsv'] }, (chosen) => (output.metadata = chosen));
</script>

<fieldset>
  <legend>{t.format}</legend>
  <div class="formats">
    {#each Object.entries(FORMAT_LABELS) as [format, { name, use }] (format)}
      <label>
        <input type="radio" name="{id}-format" value={format} bind:group={output.format.value} />
        <span>{say(name)}</span>
        <span class="note">{say(use)}</span>
      </label>
    {/each}
  </div>
</fieldset>

<div class="options">
  {#if output.format.value === 'tagged'}
    <div class="row" role="radiogroup" aria-label={t.separator}>
      {#each ['_', '/'] as const as separator (separator)}
        <label class="check">
          <input type="radio" name="{id}-separator" value={separator} bind:group={output.separator.value} />
          <span lang="zh">江水{separator}n</span>
        </label>
      {/each}
    </div>
  {/if}
  <label class="check"><input type="checkbox" bind:checked={output.byChapter} />{t.byChapter}</label>
  {#if intoFolder && host.delivery === 'reveal'}
    <label class="check"><input type="checkbox" bind:checked={output.overwrite} />{t.overwrite}</label>
  {/if}
  {#if output.metadata.length > 0}
    <Sources bind:sources={output.metadata} />
  {:else}
    <button type="button" class="link" title={t.metadataHint} onclick={chooseMetadata}>{t.metadata}</button>
  {/if}
</div>

<style>
  .formats {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(max(9.5rem, 22%), 1fr));
    gap: 0.5rem;
  }

  .formats label {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 0 0.5rem;
    align-content: start;
    align-items: center;
    padding: 0.5rem 0.625rem;
    border: 1px solid var(--rule);
    border-radius: var(--radius);
    background: var(--raised);
    cursor: pointer;
  }

  .formats label:has(:checked) {
    border-color: var(--accent);
    background: var(--accent-wash);
  }

  .formats .note {
    grid-column: 2;
    font-size: 0.75rem;
  }

  .options {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem 2rem;
    align-items: center;
  }

  .options .row {
    gap: 1rem;
  }
</style>
