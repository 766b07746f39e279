<script lang="ts">
  import { extent } from 'd3-array';
  import { percent, type Query, widthOfText } from '../../../shared/index.ts';
  import { t } from '../messages.ts';
  import Dot from './Dot.svelte';
  import type { Drawing } from './drawing.ts';
  import { LABEL_SIZE, placeLabels } from './map-labels.ts';
  import Plot from './Plot.svelte';

  let { query, drawing }: { query: Query<unknown>; drawing: Drawing } = $props();
  const [FRAME, MARGIN, WORDS_AT_END] = [380, 22, 4];
  const { map, marks, words } = $derived(drawing);
  const [[left, right], [bottom, top]] = $derived(
    [0, 1].map((axis) => extent(map.points, (point) => point[axis]) as [number, number]),
  );
  const labels = $derived(marks.map(({ label }) => label));
  const side = $derived(MARGIN / 2 + Math.max(...labels.map(widthOfText)));

  /** With the words that grow commoner towards each of its ends. */
  function axisLabel(axis: number): string {
    const towards = (sign: number): string =>
      words
        .filter(({ correlations }) => sign * correlations[axis] > 0)
        .sort((a, b) => sign * (b.correlations[axis] - a.correlations[axis]))
        .slice(0, WORDS_AT_END)
        .map(({ word }) => word)
        .join('、');
    return `${towards(-1)}  ←  ${t.axis(axis + 1, percent(map.shares[axis]))}  →  ${towards(1)}`;
  }
</script>

<Plot title={t.map} hint={t.mapHint} table="map" {query} {drawing} height={FRAME + MARGIN}>
  {#snippet figure(width)}
    <!-- Both axes have one scale, so that distances compare truly. -->
    {const scale = $derived(
      Math.min((width - MARGIN - 2 * side) / (right - left), (FRAME - 2 * MARGIN) / (top - bottom)),
    )}
    {const x = $derived((width + MARGIN) / 2 - ((left + right) / 2) * scale)}
    {const y = $derived(FRAME / 2 + ((top + bottom) / 2) * scale)}
    {const points = $derived(map.points.map(([right, up]) => ({ x: x + right * scale, y: y - up * scale })))}
    <rect x={MARGIN} y="1" width={width - MARGIN - 1} height={FRAME - 1} />
    <path d="M{MARGIN} {y}H{width}M{x} 1V{FRAME}" />
    <text x={(width + MARGIN) / 2} y={FRAME + 17} text-anchor="middle">{axisLabel(0)}</text>
    <text transform="translate(14 {FRAME / 2}) rotate(-90)" text-anchor="middle">{axisLabel(1)}</text>
    {#each placeLabels(points, labels) as { label, ...centre }, at (at)}
      <text {...centre} dy="0.35em" font-size={LABEL_SIZE} text-anchor="middle">{label}</text>
    {/each}
    {#each points as point, at (at)}<Dot mark={marks[at]} {...point} />{/each}
  {/snippet}
</Plot>

<style>
  rect,
  path {
    fill: none;
    stroke: var(--rule);
  }

  path {
    stroke-dasharray: 2 4;
  }
</style>
