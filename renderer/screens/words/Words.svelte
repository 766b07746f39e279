<script lang="ts">
  import { BookPicker, common, Empty, Indexed, ModelPicker, TabBar, view, wantedLines } from '../../shared/index.ts';
  import SavedButtons from './counts/SavedButtons.svelte';
  import { study } from './counts/study.svelte.ts';
  import TextPicker from './counts/TextPicker.svelte';
  import { t } from './messages.ts';
  import { TABS } from './tabs.ts';

  if (wantedLines.search && view.bookId) study.showLines(wantedLines.search, { bookId: view.bookId });
  wantedLines.search = undefined;

  const tab = $derived(TABS.find(({ name }) => name === study.tab.value) ?? TABS[0]);
  const tabs = $derived(TABS.map(({ name }) => ({ name, title: t[name] })));
</script>

<div class="frame">
  <h1 class="unseen">{common.words}</h1>
  <header class="spread">
    <TabBar label={t.views} {tabs} bind:current={() => tab.name, (name) => study.showTab(name)} />
    {#if view.book && tab.counts}<SavedButtons />{/if}
  </header>
  <div class="pickers">
    {#if view.book && tab.counts}
      <TextPicker label={t.text} bind:text={study.text} />
    {:else if view.book}
      <BookPicker bind:bookId={() => view.bookId, (id) => view.chooseBook(id as number)} />
    {/if}
    <ModelPicker />
    {#if view.book && tab.counts}
      <label class="check" title={t.eitherScriptHint}>
        <input type="checkbox" bind:checked={study.eitherScript.value} />{t.eitherScript}
      </label>
    {/if}
  </div>
  {#if !tab.counts}
    <tab.component />
  {:else if study.text}
    <Indexed bookIds={study.booksOf(study.text)}><tab.component /></Indexed>
  {:else}
    <Empty icon="words" title={t.emptyTitle} hint={t.emptyHint}>
      <button class="primary" onclick={() => view.show('library')}>{common.toLibrary}</button>
    </Empty>
  {/if}
</div>

<style>
  .frame {
    display: flex;
    flex-wrap: wrap;
    gap: 0.625rem 0.75rem;
    align-items: start;
    max-width: 100rem;
    margin-inline: auto;
    padding: 0.25rem 1.25rem 0.75rem;
  }

  /* Each part of a tab takes a line, but one of the class `beside-pickers` shares theirs where there is room. */
  .frame > :global(:not(.pickers, .beside-pickers, dialog, h1)) {
    flex: 1 1 100%;
    min-width: 0;
  }

  .frame > :global(.beside-pickers) {
    flex: 1 1 auto;
  }

  header {
    border-bottom: 1px solid var(--rule);
  }

  header > :global(.row > button) {
    min-height: 1.75rem;
    padding-block: 0;
  }

  .pickers {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem;
    align-items: end;
  }

  .pickers > :global(.field) {
    max-width: 10rem;
  }

  .check {
    min-height: 2.125rem;
    white-space: nowrap;
  }
</style>
