<script lang="ts">
  import { ticks } from 'd3-array';
  import type { Clusters } from '../../../../main/contract/style.ts';
  import { type Query, widthOfText } from '../../../shared/index.ts';
  import { t } from '../messages.ts';
  import Dot from './Dot.svelte';
  import { type Drawing, placeBranches } from './drawing.ts';
  import Plot from './Plot.svelte';

  interface Props {
    query: Query<unknown>;
    drawing: Drawing;
    choose: (branch: Clusters['branch']) => void;
  }

  let { query, drawing, choose }: Props = $props();
  const [LEFT, TOP, BASE, LEAST_STEP] = [32, 8, 160, 9];
  const { tree, marks, branch } = $derived(drawing);
  const [root, ...branches] = $derived(placeBranches(tree.root));
  const longest = $derived(Math.max(...marks.map(({ label }) => widthOfText(label))));
  const yOf = (height: number): number => BASE - (height / root.height) * (BASE - TOP);
  const parentOf = $derived(new Map([root, ...branches].flatMap((fork) => fork.children.map((each) => [each, fork]))));
</script>

<Plot
  title={t.tree}
  hint={t.treeHint}
  table="deltas"
  {query}
  {drawing}
  height={BASE + 12 + longest}
  leastWidth={LEFT + marks.length * LEAST_STEP}
>
  {#snippet figure(width)}
    {const step = $derived((width - LEFT) / marks.length)}
    {#each ticks(0, root.height, 4) as height (height)}
      <line class="rule" x1={LEFT - 4} x2={width} y1={yOf(height)} y2={yOf(height)} />
      <text x={LEFT - 8} y={yOf(height) + 4} text-anchor="end">{height}</text>
    {/each}
    <g transform="translate({LEFT})">
      {#each branches as each (`${each.from} ${each.to}`)}
        {const { from, to, x, height } = $derived(each)}
        {const fork = $derived(parentOf.get(each) ?? root)}
        {const d = $derived(`M${x * step} ${yOf(height)}V${yOf(fork.height)}H${fork.x * step}`)}
        <!-- The keyboard has the list of branches beside the words. -->
        <!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_static_element_interactions -->
        <g class="branch" onclick={() => choose({ from, to })}>
          <path class="reach" {d} />
          <path class={{ chosen: from >= branch.from && to <= branch.to }} {d} />
        </g>
      {/each}
      {#each tree.order as sample, at (sample)}
        {const x = $derived((at + 0.5) * step)}
        <Dot mark={marks[sample]} {x} y={BASE} />
        {#if step > longest + 6}
          <text {x} y={BASE + 18} text-anchor="middle">{marks[sample].label}</text>
        {:else}
          <text
            transform="translate({x + 3.5} {BASE + 8}) rotate(-90)"
            text-anchor="end"
            font-size={Math.min(12, step)}
          >
            {marks[sample].label}
          </text>
        {/if}
      {/each}
    </g>
  {/snippet}
</Plot>

<style>
  .rule {
    stroke: var(--rule);
    stroke-dasharray: 2 4;
  }

  path {
    fill: none;
    stroke: var(--ink-soft);
  }

  .reach {
    stroke: none;
    stroke-width: 9;
    pointer-events: stroke;
  }

  .chosen {
    stroke: var(--series-3);
    stroke-width: 1.6;
  }

  .branch {
    cursor: pointer;
  }

  .branch:hover path:not(.reach) {
    stroke: var(--accent);
    stroke-width: 3;
  }
</style>
