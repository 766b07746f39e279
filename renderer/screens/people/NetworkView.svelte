<script lang="ts">
  import { NAME_KINDS } from '../../../main/contract/people.ts';
  import { Answer, api, asPng, asSvg, common, edits, host, Menu, Query } from '../../shared/index.ts';
  import { t } from './messages.ts';
  import NetworkGraph from './NetworkGraph.svelte';
  import { people } from './people.svelte.ts';

  const SIZES = [15, 30, 60];

  const bookId = $derived(people.reading.bookId);
  const outline = new Query(() => edits.following(api.chapters({ bookId })));
  const chapters = $derived(outline.answer ?? []);
  const range = $derived.by(() => {
    const chosen = people.chapters[bookId];
    const isThere = (wanted: number): boolean => chapters.some(({ number }) => number === wanted);
    return chosen && isThere(chosen.first) && isThere(chosen.last) ? { ...chosen } : undefined;
  });
  const { first, last } = $derived(range ?? { first: chapters.at(0)?.number ?? 0, last: chapters.at(-1)?.number ?? 0 });
  const question = $derived({
    ...people.reading,
    chapters: range,
    kinds: NAME_KINDS.filter((kind) => people.withPlaces.value || kind === 'person'),
    within: people.within.value,
    size: people.size.value,
  });
  const query = new Query(() => people.following(api.network(question)));
  let chart: SVGSVGElement | undefined = $state();

  async function save(format: 'gexf' | 'csv' | 'svg' | 'png'): Promise<void> {
    const name = people.fileName(t.network, format);
    if (format === 'gexf' || format === 'csv') {
      await people.save(name, (destination) => api.exportNetwork({ ...question, format, destination }));
    } else if (chart) await host.save(name, await (format === 'svg' ? asSvg : asPng)(chart));
  }

  const items = $derived(
    (['gexf', 'csv', ...(chart ? (['svg', 'png'] as const) : [])] as const).map((format) => ({
      label: common.saveAs(format.toUpperCase()),
      run: () => people.editing.run(() => save(format)),
    })),
  );
  const chooseFirst = (number: number): unknown =>
    (people.chapters[bookId] = { first: number, last: Math.max(number, last) });
  const chooseLast = (number: number): unknown =>
    (people.chapters[bookId] = { first: Math.min(first, number), last: number });
</script>

{#snippet options()}
  {#each chapters as { number, title } (number)}<option value={number}>{title || t.opening}</option>{/each}
{/snippet}

<section class="card stack" aria-label={t.network} aria-busy={query.busy}>
  <div class="spread">
    <div class="row">
      {#if chapters.length > 1}
        <label class="field">
          <span>{t.from}</span><select bind:value={() => first, chooseFirst}>{@render options()}</select>
        </label>
        <label class="field">
          <span>{t.to}</span><select bind:value={() => last, chooseLast}>{@render options()}</select>
        </label>
      {/if}
      <label class="field">
        <span>{t.within}</span>
        <select bind:value={people.within.value}>
          {#each ['sentence', 'paragraph'] as const as unit (unit)}<option value={unit}>{t[unit]}</option>{/each}
        </select>
      </label>
      <label class="field">
        <span>{t.size}</span>
        <select bind:value={people.size.value}>
          {#each SIZES as size (size)}<option value={size}>{size}</option>{/each}
        </select>
      </label>
      <label class="check"><input type="checkbox" bind:checked={people.withPlaces.value} />{t.withPlaces}</label>
    </div>
    <Menu icon="save" label={common.saveFigure(t.network)} {items} />
  </div>
  <Answer {query}>
    {#snippet children(network)}
      {#if network.ties.length > 0}<NetworkGraph {network} bind:chart />{:else}<p class="note">{t.noTies}</p>{/if}
    {/snippet}
  </Answer>
</section>

<style>
  section {
    gap: 0.5rem;
    padding-top: 0.75rem;
  }

  .spread,
  .row {
    align-items: end;
  }

  .field {
    max-width: 10rem;
  }

  .check {
    min-height: 2.125rem;
  }
</style>
