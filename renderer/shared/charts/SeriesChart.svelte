<!-- @component Values by category, as stacked bars of counts or as lines. -->
<script lang="ts">
  import { locale } from '../language.ts';
  import Figure from './Figure.svelte';
  import { type ChartSeries, ticksTo } from './scale.ts';

  interface Props {
    title: string;
    hint?: string;
    shape: 'bars' | 'lines';
    axis: string;
    categories: string[];
    series: ChartSeries[];
  }

  let { title, hint, shape, axis, categories, series }: Props = $props();

  const [HEIGHT, TOP, BOTTOM, LEFT] = [206, 8, 166, 46];

  const below = (layer: number, at: number): number =>
    series.slice(0, layer).reduce((sum, { values }) => sum + (values[at] ?? 0), 0);
  const ticks = $derived(
    shape === 'bars'
      ? ticksTo(Math.max(...categories.map((_, at) => below(series.length, at))), 1)
      : ticksTo(Math.max(...series.flatMap(({ values }) => values))),
  );
  const y = (value: number): number => BOTTOM - (value / ticks[ticks.length - 1]) * (BOTTOM - TOP);
  const table = $derived([
    [axis, ...series.map(({ name }) => name)],
    ...categories.map((category, at) => [category, ...series.map(({ values }) => values[at] ?? '')]),
  ]);
</script>

<Figure {title} {hint} {table} height={HEIGHT} legend={series.length > 1 ? series : []}>
  {#snippet children(width)}
    {const slot = $derived((width - LEFT) / categories.length)}
    {const x = (at: number): number => LEFT + slot * (at + 0.5)}
    {const bar = $derived(Math.min(slot * 0.62, 36))}
    {#each ticks as tick (tick)}
      <line x1={LEFT} x2={width} y1={y(tick)} y2={y(tick)} stroke="var(--rule)" />
      <text x={LEFT - 8} y={y(tick) + 4} text-anchor="end">{tick.toLocaleString(locale())}</text>
    {/each}
    {#each categories as category, at (at)}
      {#if at % Math.ceil(18 / slot) === 0}<text x={x(at)} y={BOTTOM + 16} text-anchor="middle">{category}</text>{/if}
    {/each}
    <text x={(LEFT + width) / 2} y={BOTTOM + 33} text-anchor="middle">{axis}</text>
    {#each series as { name, colour, values }, layer (name)}
      {#if shape === 'lines'}
        <polyline
          points={values.map((value, at) => `${x(at)},${y(value)}`).join(' ')}
          fill="none"
          stroke={colour}
          stroke-width="1.8"
        />
      {/if}
      {#each values as value, at (at)}
        <g fill={colour}>
          <title>{name}: {value.toLocaleString(locale())}</title>
          {#if shape === 'lines'}
            <circle cx={x(at)} cy={y(value)} r="3" />
          {:else}
            <rect x={x(at) - bar / 2} y={y(below(layer, at) + value)} width={bar} height={BOTTOM - y(value)} />
          {/if}
        </g>
      {/each}
    {/each}
  {/snippet}
</Figure>
