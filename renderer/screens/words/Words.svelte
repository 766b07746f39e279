<script lang="ts">
  import {
    BookPicker,
    common,
    Indexed,
    ModelPicker,
    NoBooks,
    SavedButtons,
    ScopePickers,
    study,
    StudyFrame,
    TabBar,
    view,
  } from '../../shared/index.ts';
  import { t } from './messages.ts';
  import { TABS } from './tabs.ts';

  const tab = $derived(TABS.find(({ name }) => name === study.tab.value) ?? TABS[0]);
  const tabs = $derived(TABS.map(({ name }) => ({ name, title: t[name] })));
</script>

<StudyFrame title={common.words}>
  {#snippet header()}
    <TabBar label={t.views} {tabs} bind:current={() => tab.name, (name) => study.showTab(name)} />
    {#if view.book && tab.counts}<SavedButtons />{/if}
  {/snippet}
  {#snippet pickers()}
    {#if view.book && tab.counts}
      <ScopePickers />
    {:else}
      {#if view.book}<BookPicker bind:bookId={() => view.bookId, (id) => view.chooseBook(id as number)} />{/if}
      <ModelPicker />
    {/if}
  {/snippet}
  {#if !tab.counts}
    <tab.component />
  {:else if study.text}
    <Indexed bookIds={study.booksOf(study.text)}><tab.component /></Indexed>
  {:else}
    <NoBooks icon="words" />
  {/if}
</StudyFrame>
