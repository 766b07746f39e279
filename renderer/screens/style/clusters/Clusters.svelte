<script lang="ts">
  import { median } from 'd3-array';
  import type { Clusters } from '../../../../main/contract/style.ts';
  import { Answer, api, Query, study } from '../../../shared/index.ts';
  import Choice from '../Choice.svelte';
  import { choices } from '../choices.svelte.ts';
  import { t } from '../messages.ts';
  import { drawingOf, listSamples } from './drawing.ts';
  import DrivingWords from './DrivingWords.svelte';
  import SampleMap from './SampleMap.svelte';
  import Tree from './Tree.svelte';

  const RUNS = [1, 2, 3, 4, 5, 10, 20, 40, 100, 0];
  const COUNTS = [20, 50, 100, 150, 200, 300, 500, 1000, 2000];
  /** In samples of fewer words than this, chance has much to say. */
  const FEW_WORDS = 2000;

  const settings = $derived({
    ...choices.scope,
    chapters: choices.chapters.value,
    commonest: choices.commonest.value,
    kind: choices.kind.value,
  });
  let branch: Clusters['branch'] | undefined = $derived((void settings, undefined));
  const choose = (chosen: Clusters['branch']): unknown => (branch = chosen);
  const query = new Query(async () => {
    const question = { ...settings, branch };
    return { question, clusters: await study.following(api.clusters(question)) };
  });
</script>

<div class="row beside-pickers">
  <Choice label={t.sample} values={RUNS} nameOf={t.sampleOf} bind:value={choices.chapters.value} />
  <Choice label={t.commonest} values={COUNTS} bind:value={choices.commonest.value} />
  <Choice
    label={t.kind}
    hint={t.kindHint}
    values={['any', 'withoutNames', 'function']}
    nameOf={(kind) => t[kind]}
    bind:value={choices.kind.value}
  />
</div>
<div class="results">
  <Answer {query}>
    {#snippet children({ question, clusters })}
      {const drawing = $derived(drawingOf(clusters, question))}
      {const usual = $derived(median(clusters.samples, ({ words }) => words) ?? 0)}
      <p class="note">
        {t.samplesHint(clusters.samples.length, usual)}
        {#if usual < FEW_WORDS}{t.shortSamples}{/if}
        {#if clusters.tooShort.length > 0}{t.tooShort(listSamples(clusters.tooShort))}{/if}
      </p>
      <Tree {query} {drawing} {choose} />
      <div class="pair">
        <SampleMap {query} {drawing} />
        <DrivingWords {query} {drawing} {choose} />
      </div>
    {/snippet}
  </Answer>
</div>

<style>
  .results,
  .pair {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.625rem 0.75rem;
  }

  @media (width > 64rem) {
    .pair {
      grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
    }
  }
</style>
