<script lang="ts">
  import { BookPicker, common, Empty, Screen, TabBar, view, workspace } from '../../shared/index.ts';
  import { newestFor, newestOf } from '../../shared/state/model-choice.ts';
  import BookPlaces from './book/BookPlaces.svelte';
  import Changes from './changes/Changes.svelte';
  import { isSubdomain } from './domain-types.ts';
  import { t } from './messages.ts';
  import ModelDomains from './types/ModelDomains.svelte';

  const TABS = ['types', 'changes', 'places'] as const;

  const adapted = $derived(workspace.models.filter(({ base }) => base !== undefined));
  const model = $derived(
    adapted.find(({ name }) => name === view.modelName) ?? newestFor(adapted, view.bookId) ?? newestOf(adapted),
  );
  const [name, checksum] = $derived([model?.name ?? '', model?.checksum]);
  const domain = $derived(name === view.modelName ? view.domain : (model?.domains.at(-1) ?? 'S'));
  const choice = $derived({ model: name, domain });
  const tabs = $derived(TABS.filter((each) => each !== 'types' || (model?.domains.length ?? 0) > 1));
  let wanted: (typeof TABS)[number] = $state('types');
  const tab = $derived(tabs.find((each) => each === wanted) ?? tabs[0]);
</script>

<Screen title={common.domains} lead={t.lead}>
  {#snippet actions()}
    {#if model}
      {#if view.book}
        <BookPicker bind:bookId={() => view.bookId, (id) => view.chooseBook(id as number, { keepModel: true })} />
      {/if}
      <label class="field">
        <span>{common.model}</span>
        <select bind:value={() => model.name, (name) => view.showModel(name, 'domains')}>
          {#each adapted as { name } (name)}<option value={name}>{name}</option>{/each}
        </select>
      </label>
    {/if}
  {/snippet}
  {#if model}
    <div class="tabs">
      <TabBar
        label={t.views}
        tabs={tabs.map((name) => ({ name, title: t[name] }))}
        bind:current={() => tab, (name) => (wanted = name)}
      />
    </div>
    {#key `${checksum} ${domain} ${view.bookId}`}
      {#if tab === 'types'}
        <ModelDomains {model} />
      {:else if view.bookId === undefined}
        <Empty icon="domains" title={t.noBook} hint={t.needBook}>{@render toLibrary()}</Empty>
      {:else if tab === 'changes'}
        <Changes {choice} bookId={view.bookId} />
      {:else}
        <BookPlaces {choice} bookId={view.bookId} hasSubdomains={model.domains.some(isSubdomain)} />
      {/if}
    {/key}
  {:else}
    <Empty icon="domains" title={t.emptyTitle} hint={t.emptyHint}>{@render toLibrary()}</Empty>
  {/if}
</Screen>

{#snippet toLibrary()}
  <button class="primary" onclick={() => view.show('library')}>{common.toLibrary}</button>
{/snippet}

<style>
  .tabs {
    margin-block: -1rem -0.5rem;
    border-bottom: 1px solid var(--rule);
  }
</style>
