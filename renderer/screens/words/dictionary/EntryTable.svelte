<script lang="ts">
  import type { DictionaryEntry, EntryList } from '../../../../main/contract/corrections.ts';
  import { common, IconButton } from '../../../shared/index.ts';
  import { t } from './messages.ts';
  import Tag from './Tag.svelte';

  type Listener = (entry: DictionaryEntry) => void;
  let { entries, onedit, onremove }: { entries: EntryList['entries']; onedit: Listener; onremove: Listener } = $props();
</script>

<table>
  <thead>
    <tr>
      <th>{t.word}</th>
      <th>{t.tag}</th>
      <th>{t.kind}</th>
      <th><span class="unseen">{t.actions}</span></th>
    </tr>
  </thead>
  <tbody>
    {#each entries as entry (entry.word)}
      <tr>
        <th scope="row" class="chinese" lang="zh">{entry.word}</th>
        <td><Tag tag={entry.tag} /></td>
        <td title={entry.force ? t.forcedHint : t.softHint}>
          {entry.force ? t.forced : t.soft}
          {#if entry.overruled}
            {const { places, book, words } = $derived(entry.overruled)}
            {const reading = $derived(words.map(({ word, tag }) => (tag ? `${word}/${tag}` : word)).join(' '))}
            <p class="note">{t.overruled(places, book, reading)}</p>
          {/if}
        </td>
        <td>
          <div class="row">
            <button class="link" aria-label={t.editWord(entry.word)} onclick={() => onedit(entry)}>{t.edit}</button>
            <IconButton icon="remove" label={common.removeNamed(entry.word)} onclick={() => onremove(entry)} />
          </div>
        </td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  tbody :is(th, td) {
    padding-block: 0.125rem;
  }

  tbody th {
    min-width: 7em;
  }

  .note {
    color: var(--changed);
  }

  .row {
    flex-wrap: nowrap;
    justify-content: end;
  }
</style>
