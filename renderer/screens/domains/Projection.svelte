<script lang="ts">
  import type { DomainProfile } from '../../../main/contract/models.ts';
  import { COLOURS, common, Figure, NEUTRAL, percent } from '../../shared/index.ts';
  import { project } from './geometry.ts';
  import { t } from './messages.ts';

  let { domains, chosen }: { domains: DomainProfile[]; chosen: string[] } = $props();

  const [HEIGHT, RADIUS] = [336, 156];
  const { points, share } = $derived(project(domains.map(({ embedding }) => embedding)));
  const unit = $derived(RADIUS / Math.max(1, ...points.map((point) => Math.hypot(...point))));
  const dots = $derived(
    domains.map(({ type }, index) => ({
      type,
      x: points[index][0] * unit,
      y: -points[index][1] * unit,
      position: chosen.indexOf(type),
    })),
  );
  const table = $derived([
    [common.domainType, 'PC1', 'PC2', ...domains[0].embedding.map((_, index) => `e${index + 1}`)],
    ...domains.map(({ type, embedding }, index) => [type, ...points[index], ...embedding]),
  ]);
  const legend = $derived([
    ...chosen.map((name, index) => ({ name, colour: COLOURS[index] })),
    { name: t.others, colour: NEUTRAL },
  ]);
</script>

<Figure title={t.projection} hint={t.projectionHint(percent(share))} {table} {legend} height={HEIGHT}>
  {#snippet children(width)}
    <g transform="translate({width / 2} {HEIGHT / 2})">
      <circle r={unit} fill="none" stroke="var(--edge)" stroke-dasharray="3 4" />
      <path d="M{-RADIUS} 0H{RADIUS}M0 {-RADIUS}V{RADIUS}" stroke="var(--rule)" />
      <polyline points={dots.map(({ x, y }) => `${x},${y}`).join(' ')} fill="none" stroke="var(--edge)" />
      {#each dots.toSorted((a, b) => a.position - b.position) as { type, x, y, position } (type)}
        <circle cx={x} cy={y} r={position < 0 ? 3.5 : 5.5} fill={COLOURS[position] ?? NEUTRAL} stroke="var(--raised)">
          <title>{type}</title>
        </circle>
      {/each}
      <text x={dots[0].x} y={dots[0].y - 10} text-anchor="middle">{dots[0].type}</text>
    </g>
  {/snippet}
</Figure>
