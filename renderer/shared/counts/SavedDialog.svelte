<!-- @component A list of things that the user has named, each to edit or remove. `editor` is a dialog of its own. -->
<script lang="ts" generics="Saved extends { id: number; name: string }">
  import type { Snippet } from 'svelte';
  import { Dialog, Failure, Icon, IconButton } from '../components/index.ts';
  import { common } from '../language.ts';
  import { Action } from '../state/index.ts';
  import { t } from './messages.ts';

  interface Props {
    title: string;
    hint: string;
    addLabel: string;
    items: Saved[];
    describe: (item: Saved) => string;
    remove: (request: { id: number }) => Promise<unknown>;
    editor: Snippet<[item: Saved | undefined, onclose: () => void]>;
    onclose: () => void;
  }

  let { title, hint, addLabel, items, describe, remove, editor, onclose }: Props = $props();
  let editing: { item?: Saved } | undefined = $state.raw();
  const removing = new Action();
</script>

<div class={['saved', { editing }]}>
  <Dialog {title} {onclose}>
    <p class="note">{hint}</p>
    <ul class="list" hidden={items.length === 0}>
      {#each items as item (item.id)}
        <li class="spread">
          <div>
            <h3 class="clipped">{item.name}</h3>
            <p class="note clipped">{describe(item)}</p>
          </div>
          <button type="button" aria-label={t.editNamed(item.name)} onclick={() => (editing = { item })}>
            {t.edit}
          </button>
          <IconButton
            icon="remove"
            label={common.removeNamed(item.name)}
            onclick={() => removing.run(() => remove({ id: item.id }))}
          />
        </li>
      {/each}
    </ul>
    <Failure problem={removing.problem} />
    <div><button type="button" onclick={() => (editing = {})}><Icon name="add" size={16} />{addLabel}</button></div>
  </Dialog>
</div>

{#if editing}{@render editor(editing.item, () => (editing = undefined))}{/if}

<style>
  .saved {
    display: contents;
  }

  /* It stays open beneath the editor, so that the focus can come back to it. */
  .editing :global(dialog),
  .editing :global(dialog::backdrop) {
    opacity: 0;
  }
</style>
