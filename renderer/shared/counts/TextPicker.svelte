<!-- @component A book, or a saved subcorpus. -->
<script lang="ts">
  import type { Text } from '../../../main/contract/calls/counts.ts';
  import { MANY_BOOKS } from '../components/finding.ts';
  import SearchPicker from '../components/SearchPicker.svelte';
  import { workspace } from '../state/index.ts';
  import { t } from './messages.ts';

  let { label, text = $bindable() }: { label: string; text: Text | undefined } = $props();
  const options = $derived.by(() => {
    const chosen = JSON.stringify(text);
    return [
      ...workspace.subcorpora.map(({ id, name }) => ({ name, note: t.subcorpora, value: { subcorpusId: id } })),
      ...workspace.books.map(({ id, name }) => ({ name, value: { bookId: id } })),
    ].map((option) => ({ ...option, isChosen: JSON.stringify(option.value) === chosen }));
  });
</script>

{#if workspace.books.length > MANY_BOOKS}
  <SearchPicker {label} {options} placeholder={t.choose} onpick={({ value }) => (text = value)} />
{:else}
  <label class="field">
    <span>{label}</span>
    <select bind:value={() => (text ? JSON.stringify(text) : ''), (value) => (text = JSON.parse(value))}>
      {#if !text}<option value="" disabled>{t.choose}</option>{/if}
      <optgroup label={t.books}>
        {#each workspace.books as { id, name } (id)}<option value={JSON.stringify({ bookId: id })}>
            {name}
          </option>{/each}
      </optgroup>
      {#if workspace.subcorpora.length > 0}
        <optgroup label={t.subcorpora}>
          {#each workspace.subcorpora as { id, name } (id)}
            <option value={JSON.stringify({ subcorpusId: id })}>{name}</option>
          {/each}
        </optgroup>
      {/if}
    </select>
  </label>
{/if}
