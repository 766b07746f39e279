<script lang="ts">
  import { BookPicker, common, Empty, Indexed, ModelPicker, Screen, view } from '../../shared/index.ts';
  import CastView from './CastView.svelte';
  import Discovered from './Discovered.svelte';
  import { t } from './messages.ts';
</script>

<Screen title={t.title} lead={t.lead}>
  {#snippet actions()}
    {#if view.book}
      <div class="pickers">
        <BookPicker bind:bookId={() => view.bookId, (id) => view.chooseBook(id as number)} />
        <ModelPicker />
      </div>
    {/if}
  {/snippet}
  {#if view.book}
    {#key view.bookId}
      <div class="stack">
        <Discovered book={view.book}><Indexed bookIds={[view.book.id]}><CastView /></Indexed></Discovered>
      </div>
    {/key}
  {:else}
    <Empty icon="people" title={t.emptyTitle} hint={t.emptyHint}>
      <button class="primary" onclick={() => view.show('library')}>{common.toLibrary}</button>
    </Empty>
  {/if}
</Screen>

<style>
  .pickers {
    display: grid;
    grid-template-columns: minmax(0, 10rem) minmax(0, 9rem) minmax(0, 6rem);
    gap: 0.5rem;
  }
</style>
