<!-- @component A chart's card: its title, its legend, and the menu that saves it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { Failure, Menu } from '../components/index.ts';
  import { host } from '../host/index.ts';
  import { common } from '../language.ts';
  import { Action } from '../state/index.ts';
  import { asCsv, asPng, asSvg, type CsvTable } from './files.ts';
  import { layOutLegend, LINE_HEIGHT } from './legend.ts';

  interface Props {
    title: string;
    hint?: string;
    table: CsvTable;
    height: number;
    legend?: { name: string; colour: string }[];
    children: Snippet<[width: number]>;
  }

  let { title, hint, table, height, legend = [], children }: Props = $props();
  let chart: SVGSVGElement;
  let width = $state(320);
  const saving = new Action();
  const keys = $derived(layOutLegend(legend, width));
  const fullHeight = $derived(height + (keys.length > 0 ? keys[keys.length - 1].y + LINE_HEIGHT : 0));

  function save(extension: string, make: () => Blob | Promise<Blob>): () => Promise<void> {
    return () => saving.run(async () => host.save(`${title}.${extension}`, await make()));
  }
</script>

<figure class="card stack">
  <figcaption>
    <div class="spread">
      <h2>{title}</h2>
      <Menu
        icon="save"
        label={common.saveFigure(title)}
        items={[
          { label: common.saveAs('SVG'), run: save('svg', () => asSvg(chart)) },
          { label: common.saveAs('PNG'), run: save('png', () => asPng(chart)) },
          { label: common.saveData, run: save('csv', () => asCsv(table)) },
        ]}
      />
    </div>
    {#if hint}<p class="note">{hint}</p>{/if}
  </figcaption>
  <div bind:clientWidth={width}>
    <svg bind:this={chart} {width} height={fullHeight} viewBox="0 0 {width} {fullHeight}" role="img" aria-label={title}>
      {@render children(width)}
      {#each keys as { name, colour, x, y } (name)}
        <rect {x} y={height + y + 7} width="10" height="10" rx="2" fill={colour} />
        <text x={x + 15} y={height + y + 16}>{name}</text>
      {/each}
    </svg>
  </div>
  <Failure problem={saving.problem} />
</figure>

<style>
  figure {
    padding-top: 0.75rem;
  }

  svg {
    display: block;
    fill: var(--ink-soft);
    font-size: 12px;
  }
</style>
