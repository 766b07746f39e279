<!-- @component The card of the tree or the map. Its legend and caption are drawn in it, so that they are saved too. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { asPng, asSvg, layOutLegend, LINE_HEIGHT, type Query, TableCard } from '../../../shared/index.ts';
  import type { Drawing } from './drawing.ts';

  interface Props {
    title: string;
    hint: string;
    table: 'map' | 'deltas';
    query: Query<unknown>;
    drawing: Drawing;
    height: number;
    leastWidth?: number;
    figure: Snippet<[width: number]>;
  }

  let { title, hint, table, query, drawing, height, leastWidth = 0, figure }: Props = $props();
  let chart: SVGSVGElement | undefined = $state();
  let room = $state(640);
  const width = $derived(Math.max(room, leastWidth));
  const entries = $derived([...drawing.legend, { name: drawing.caption, colour: undefined }]);
  const keys = $derived(layOutLegend(entries, room));
  const pictures = { svg: () => asSvg(chart as SVGSVGElement), png: () => asPng(chart as SVGSVGElement) };
</script>

<TableCard {title} question={{ table, ...drawing.question }} {query} {pictures}>
  {#snippet controls()}<span class="note">{hint}</span>{/snippet}
  <div bind:clientWidth={room}>
    <svg
      bind:this={chart}
      {width}
      height={height + keys[keys.length - 1].y + LINE_HEIGHT}
      role="img"
      aria-label={title}
    >
      {@render figure(width)}
      {#each keys as { name, colour, x, y }, at (at)}
        {#if colour}<circle cx={x + 5} cy={height + y + 12} r="4" fill={colour} />{/if}
        <text x={x + (colour ? 15 : 0)} y={height + y + 16}>{name}</text>
      {/each}
    </svg>
  </div>
</TableCard>

<style>
  div {
    overflow-x: auto;
  }

  svg {
    display: block;
    fill: var(--ink-soft);
    font-size: 12px;
  }
</style>
