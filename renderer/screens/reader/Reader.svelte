<script lang="ts">
  import { common, Empty, view } from '../../shared/index.ts';
  import BookView from './BookView.svelte';
  import { t } from './messages.ts';
  import PassageDialog from './PassageDialog.svelte';
  import Toolbar from './Toolbar.svelte';

  let pasting = $state(false);
</script>

<div class="reader">
  <h1 class="unseen">{common.reader}</h1>
  {#if view.book && view.bookId !== undefined}
    <Toolbar book={view.book} onpaste={() => (pasting = true)} />
    {#key view.bookId}<BookView bookId={view.bookId} />{/key}
  {:else}
    <Empty icon="reader" title={t.emptyTitle} hint={t.emptyHint}>
      <button class="primary" onclick={() => view.show('library')}>{common.toLibrary}</button>
      <button onclick={() => (pasting = true)}>{t.paste}</button>
    </Empty>
  {/if}
</div>

{#if pasting}<PassageDialog onclose={() => (pasting = false)} />{/if}

<style>
  .reader {
    display: flex;
    flex-direction: column;
    justify-content: center;
    height: 100%;
  }
</style>
