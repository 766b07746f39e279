<!-- @component Adds an entry to the dictionary, changes one, or makes one of a learned word. -->
<script lang="ts">
  import type { DictionaryEntry } from '../../../../main/contract/corrections.ts';
  import { api, Dialog, edits, TagOptions, view } from '../../../shared/index.ts';
  import { t } from './messages.ts';

  let {
    entry,
    learned = false,
    onclose,
  }: { entry?: DictionaryEntry; learned?: boolean; onclose: () => void } = $props();
  let word = $derived(entry?.word ?? '');
  let tag = $derived(entry?.tag ?? '');
  let force = $derived(entry?.force ?? false);
  const name = $props.id();

  function run(): Promise<unknown> {
    const replaces = entry && { word: entry.word, reject: learned };
    return edits.make(api.saveEntry({ ...view.choice, entry: { word, tag, force }, replaces }));
  }
</script>

<Dialog title={entry ? t.editWord(entry.word) : t.add} submit={{ label: t.save, run }} {onclose}>
  <div class="fields">
    <label class="field"><span>{t.word}</span><input lang="zh" required bind:value={word} /></label>
    <label class="field">
      <span>{t.tag}</span><select bind:value={tag}><TagOptions chosen={entry?.tag} /></select>
    </label>
  </div>
  {#if learned && entry}<p class="note">{t.respelt(entry.word)}</p>{/if}
  <fieldset>
    <legend>{t.kind}</legend>
    {#each ['soft', 'forced'] as const as kind (kind)}
      <label class="check">
        <input
          type="radio"
          {name}
          checked={force === (kind === 'forced')}
          onchange={() => (force = kind === 'forced')}
        />
        {t[kind]}<span class="note">{t[`${kind}Hint`]}</span>
      </label>
    {/each}
  </fieldset>
  {#if !entry}<p class="note">{t.keeps}</p>{/if}
</Dialog>

<style>
  .check {
    display: flex;
  }
</style>
