<script lang="ts" module>
  export const PAGE_SIZE = 25;
</script>

<script lang="ts">
  import type { CastList } from '../../../main/contract/people.ts';
  import { api, common, Failure, Pager, Query, whole } from '../../shared/index.ts';
  import CastRow from './CastRow.svelte';
  import { t } from './messages.ts';
  import { people } from './people.svelte.ts';
  import RoleMenu from './RoleMenu.svelte';

  let { cast }: { cast: CastList } = $props();
  const sought = $derived(people.search.trim());
  const isListed = $derived(cast.rows.some(({ members }) => members.some(({ word }) => word === sought)));
  const chosenNames = $derived(people.chosen.map(({ word }) => word));
  const strips = new Query(() => {
    const { bookId, ...choice } = people.reading;
    const list = cast.rows.map(({ search }) => search).join(' ');
    return list ? api.dispersion({ ...choice, text: { bookId }, eitherScript: false, list }) : undefined;
  });
</script>

<section class="card stack" aria-label={t.title}>
  <div class={['row', { choosing: chosenNames.length > 0 }]} role="status">
    {#if chosenNames.length > 0}
      {#if chosenNames.length > 1}
        <button class="primary" onclick={() => people.merge(people.chosen)}>{t.mergeChosen(chosenNames)}</button>
      {:else}
        <p class="note">{t.chooseAnother(chosenNames[0])}</p>
      {/if}
      <button class="link" onclick={() => (people.chosen = [])}>{common.cancel}</button>
    {:else if sought && !isListed}
      <RoleMenu label={t.addAs(sought)} onchoose={(role) => people.mend([{ word: sought, tags: [] }], role)} />
    {:else}
      <p class="note">{cast.total > 0 ? t.hint : t.nothing}</p>
    {/if}
  </div>
  <Failure problem={strips.problem} />
  <table hidden={cast.total === 0}>
    <thead>
      <tr>
        <th scope="col" class="name">{t.name}</th>
        <th scope="col" class="number times">{t.times}</th>
        <th scope="col">{t.strip}</th>
        <th scope="col" class="kind">{t.kind}</th>
      </tr>
    </thead>
    <tbody>
      {#each cast.rows as entry (entry.search)}<CastRow {entry} dispersion={strips.answer} />{/each}
    </tbody>
  </table>
  <Pager bind:offset={people.offset} size={PAGE_SIZE} total={cast.total} />
  {#if people.tab.value === 'person' && cast.inTwoWords.length > 0 && !sought}
    <div class="row split">
      <p class="note">{t.inTwoWords}</p>
      {#each cast.inTwoWords as { word, words, count } (word)}
        <button onclick={() => people.mend([{ word, tags: [] }], 'person')}>
          {words.join(' ')}<span class="note">{whole(count)}</span>
        </button>
      {/each}
    </div>
  {/if}
</section>

<style>
  section {
    gap: 0.25rem;
    padding-top: 0.5rem;
  }

  /* The names to merge may be ticked far down the page. */
  [role='status'].choosing {
    position: sticky;
    top: 0;
    z-index: 1;
    background: var(--raised);
  }

  [role='status'] {
    min-height: 2.125rem;
  }

  [role='status'] .primary {
    white-space: normal;
  }

  table {
    table-layout: fixed;
  }

  .name {
    width: 36%;
  }

  .times {
    width: 4.5rem;
  }

  .kind {
    width: 9.5rem;
    padding-inline-start: 1.625rem;
  }

  .split button {
    min-height: 1.75rem;
    padding-block: 0;
    border-style: dashed;
  }
</style>
