<!-- @component The losses, of the four, that the network has. They differ in scale, so each has a chart of its own. -->
<script lang="ts">
  import type { IterationReport } from '../../../main/contract/models.ts';
  import { COLOURS, SeriesChart } from '../../shared/index.ts';
  import { t } from './messages.ts';

  let { iterations, categories }: { iterations: IterationReport[]; categories: string[] } = $props();
  let open = $state(false);
  const LOSSES = ['major', 'auxiliary', 'adversarial', 'reconstruction'] as const;
  const present = $derived(LOSSES.filter((loss) => iterations.some(({ losses }) => losses?.[loss] !== undefined)));
</script>

<details bind:open>
  <summary>{t.losses}</summary>
  {#if open}
    <div class="columns">
      {#each present as loss (loss)}
        {const values = $derived(iterations.flatMap(({ losses }) => losses?.[loss] ?? []))}
        <SeriesChart
          shape="lines"
          title={t[loss]}
          hint={t.lossHint}
          axis={t.iteration}
          {categories}
          series={[{ name: t[loss], colour: COLOURS[0], values }]}
        />
      {/each}
    </div>
  {/if}
</details>
