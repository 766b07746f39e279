<!-- @component The embeddings at their true scale and, beside that, the subdomains' part of it under a lens. -->
<script lang="ts">
  import type { DomainProfile } from '../../../../main/contract/models.ts';
  import { COLOURS, common, Figure, NEUTRAL, percent, whole } from '../../../shared/index.ts';
  import { isSubdomain } from '../domain-types.ts';
  import { t } from '../messages.ts';
  import { lensOver, project } from './geometry.ts';

  let { domains, chosen }: { domains: DomainProfile[]; chosen: string[] } = $props();

  const [HEIGHT, RADIUS, BEAD] = [336, 156, 9];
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
  const path = $derived(dots.filter(({ type }) => isSubdomain(type)));
  const lens = $derived(
    path.length > 1
      ? lensOver(
          path.map(({ x, y }) => [x, y]),
          RADIUS - BEAD - 2,
        )
      : undefined,
  );
  const table = $derived([
    [common.domainType, 'PC1', 'PC2', ...domains[0].embedding.map((_, index) => `e${index + 1}`)],
    ...domains.map(({ type, embedding }, index) => [type, ...points[index], ...embedding]),
  ]);
  const legend = $derived([
    ...chosen.map((name, index) => ({ name, colour: COLOURS[index] })),
    ...(chosen.length < domains.length ? [{ name: t.others, colour: NEUTRAL }] : []),
  ]);
  const lineThrough = (some: typeof dots): string => some.map(({ x, y }) => `${x},${y}`).join(' ');
  const chosenOnTop = (some: typeof dots): typeof dots => some.toSorted((a, b) => a.position - b.position);
</script>

<Figure title={t.projection} hint={t.projectionHint(percent(share))} {table} {legend} height={HEIGHT}>
  {#snippet children(width)}
    <g transform="translate({width / 2} {HEIGHT / 2})">
      <circle r={unit} fill="none" stroke="var(--edge)" stroke-dasharray="3 4" />
      <path d="M{-RADIUS} 0H{RADIUS}M0 {-RADIUS}V{RADIUS}" stroke="var(--rule)" />
      <polyline points={lineThrough([dots[0], ...path])} fill="none" stroke="var(--edge)" />
      {#each chosenOnTop(dots) as { type, x, y, position } (type)}
        <circle cx={x} cy={y} r={position < 0 ? 3.5 : 5.5} fill={COLOURS[position] ?? NEUTRAL} stroke="var(--raised)">
          <title>{type}</title>
        </circle>
        {#if !isSubdomain(type)}<text {x} y={type === 'S' ? y - 10 : y + 19} text-anchor="middle">{type}</text>{/if}
      {/each}
      {#if lens}
        <circle cx={lens.centre[0]} cy={lens.centre[1]} r={RADIUS / lens.power} fill="none" stroke="var(--accent)" />
      {/if}
    </g>
  {/snippet}
</Figure>

{#if lens}
  {const { centre, power } = $derived(lens)}
  {const beads = $derived(
    path.map((dot) => ({ ...dot, x: (dot.x - centre[0]) * power, y: (dot.y - centre[1]) * power })),
  )}
  {const hint = $derived(t.magnifiedHint(path[0].type, path[path.length - 1].type))}
  <Figure title={t.magnified(whole(power))} {hint} {table} {legend} height={HEIGHT}>
    {#snippet children(width)}
      <text y="20" fill="var(--accent)" font-size="16">×{whole(power)}</text>
      <g transform="translate({width / 2} {HEIGHT / 2})">
        <circle r={RADIUS} fill="none" stroke="var(--accent)" />
        <polyline points={lineThrough(beads)} fill="none" stroke="var(--ink-soft)" />
        {#each chosenOnTop(beads) as { type, x, y, position } (type)}
          <g transform="translate({x} {y})">
            <title>{type}</title>
            <circle r={BEAD} fill="var(--raised)" stroke={COLOURS[position] ?? NEUTRAL} stroke-width="2.5" />
            <text y="3.5" text-anchor="middle" fill="var(--ink)" font-size="10">{type.replace('ST_', '')}</text>
          </g>
        {/each}
      </g>
    {/snippet}
  </Figure>
{/if}
