<script lang="ts">
  import { NAME_KINDS } from '../../../main/contract/people.ts';
  import { Answer, api, Failure, HistoryButtons, IconButton, Query, TabBar, whole } from '../../shared/index.ts';
  import CastTable, { PAGE_SIZE } from './CastTable.svelte';
  import { kinds, t } from './messages.ts';
  import NetworkView from './NetworkView.svelte';
  import { people } from './people.svelte.ts';

  const tab = $derived(people.tab.value);
  const query = new Query(() => {
    const { reading, search, offset } = people;
    const kind = tab === 'network' ? 'person' : tab;
    return people.following(api.cast({ ...reading, kind, search, offset, limit: PAGE_SIZE }));
  });

  const tabs = $derived.by(() => {
    const sizes = query.answer?.sizes;
    const listed = [...NAME_KINDS, ...(sizes?.none || tab === 'none' ? (['none'] as const) : [])];
    const titled = listed.map((name) => ({ name, title: `${kinds[name]} ${sizes ? whole(sizes[name]) : ''}`.trim() }));
    return [...titled, { name: 'network' as const, title: t.network }];
  });

  function show(name: typeof tab): void {
    Object.assign(people, { search: '', offset: 0 });
    people.tab.value = name;
  }

  const save = (): Promise<void> =>
    people.editing.run(() =>
      people.save(people.fileName(t.castFile, 'csv'), (destination) =>
        api.exportCast({ ...people.reading, destination }),
      ),
    );
</script>

<div class="spread bar">
  <TabBar label={t.views} {tabs} bind:current={() => tab, show} />
  {#if tab !== 'network'}
    <input
      type="search"
      maxlength="100"
      aria-label={t.search}
      placeholder={t.search}
      bind:value={() => people.search, (search) => Object.assign(people, { search, offset: 0 })}
    />
    <HistoryButtons />
    <IconButton icon="save" label={t.saveCast} onclick={save} />
  {/if}
</div>
<Failure problem={people.editing.problem} />
{#if tab === 'network'}
  <NetworkView />
{:else}
  <Answer {query}>{#snippet children(cast)}<CastTable {cast} />{/snippet}</Answer>
{/if}

<style>
  .bar {
    gap: 0.125rem;
    align-items: end;
    border-bottom: 1px solid var(--rule);
  }

  .bar input {
    width: 11rem;
    min-height: 1.875rem;
    margin: 0 0.25rem 0.1875rem;
    padding-block: 0;
  }
</style>
