<script lang="ts">
  import type { IterationReport } from '../../../main/contract/models.ts';
  import { COLOURS, NEUTRAL, SeriesChart } from '../../shared/index.ts';
  import { t } from './messages.ts';

  let { iterations, categories }: { iterations: IterationReport[]; categories: string[] } = $props();

  const chosen = $derived([
    { name: t.chosen, colour: COLOURS[0], values: iterations.map((each) => each.chosen) },
    { name: t.deferred, colour: NEUTRAL, values: iterations.map((each) => each.deferred) },
  ]);
  const rejected = $derived(
    (['oov', 'lexicon', 'confidence'] as const).map((condition, index) => ({
      name: t[condition],
      colour: COLOURS[index + 1],
      values: iterations.map((each) => each.rejected[condition]),
    })),
  );
</script>

<div class="columns">
  <SeriesChart shape="bars" title={t.chosenChart} hint={t.chosenHint} axis={t.iteration} {categories} series={chosen} />
  <SeriesChart
    shape="lines"
    title={t.rejectedChart}
    hint={t.rejectedHint}
    axis={t.iteration}
    {categories}
    series={rejected}
  />
</div>
