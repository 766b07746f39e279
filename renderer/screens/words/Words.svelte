<script lang="ts">
  import { BookPicker, common, Empty, Indexed, ModelPicker, Screen, view } from '../../shared/index.ts';
  import SavedButtons from './counts/SavedButtons.svelte';
  import { study } from './counts/study.svelte.ts';
  import TextPicker from './counts/TextPicker.svelte';
  import { t } from './messages.ts';
  import { TABS } from './tabs.ts';

  const tab = $derived(TABS.find(({ name }) => name === study.tab.value) ?? TABS[0]);
</script>

<Screen title={common.words} lead={t.lead}>
  {#snippet actions()}{#if view.book && tab.counts}<SavedButtons />{/if}{/snippet}
  <div class="stack">
    <nav aria-label={t.views}>
      {#each TABS as { name } (name)}
        <button aria-current={name === tab.name} onclick={() => study.showTab(name)}>{t[name]}</button>
      {/each}
    </nav>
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
</Screen>

<style>
  nav {
    display: flex;
    flex-wrap: wrap;
    gap: 0 1.5rem;
    border-bottom: 1px solid var(--rule);
  }

  nav button,
  nav button:hover:enabled {
    margin-bottom: -1px;
    padding: 0.5rem 0;
    border: 0;
    border-bottom: 2px solid transparent;
    border-radius: 0;
    background: none;
    color: var(--ink-soft);
  }

  nav button:hover:enabled {
    color: var(--ink);
  }

  nav button[aria-current='true']:enabled {
    border-color: var(--accent);
    color: var(--accent);
  }

  .pickers {
    display: grid;
    grid-template-columns: minmax(0, 13rem) minmax(0, 11rem) minmax(0, 7rem) 1fr;
    gap: 0.75rem;
    align-items: end;
  }

  .pickers .check {
    min-height: 2.125rem;
    white-space: nowrap;
  }
</style>
