<script lang="ts">
  import type { DomainProfile } from '../../../../main/contract/models.ts';
  import { common, Figure } from '../../../shared/index.ts';
  import { isSubdomain } from '../domain-types.ts';
  import { t } from '../messages.ts';
  import { cosine } from './geometry.ts';

  let { domains, chosen }: { domains: DomainProfile[]; chosen: string[] } = $props();

  const [HEIGHT, LEFT, TOP, NARROWEST_LABELLED] = [356, 52, 22, 24];
  /** At a cosine of 1. Any darker, the figures would be hard to read. */
  const DEEPEST_SHADE = 0.36;

  const shortName = (type: string): string => (isSubdomain(type) ? type.replace('ST_', '') : type[0]);
  const matrix = $derived(domains.map((a) => domains.map((b) => cosine(a.embedding, b.embedding))));
  const isChosenPair = (i: number, j: number): boolean =>
    i !== j && [i, j].every((at) => chosen.includes(domains[at].type));
  const least = $derived(Math.min(...matrix.flatMap((row, i) => row.filter((_, j) => isChosenPair(i, j)))));
  const hint = $derived(
    Number.isFinite(least) ? `${t.similarityHint} ${t.leastAlike(least.toFixed(5))}` : t.similarityHint,
  );
  const table = $derived([
    [common.domainType, ...domains.map(({ type }) => type)],
    ...matrix.map((row, index) => [domains[index].type, ...row]),
  ]);
</script>

<Figure title={t.similarity} {hint} {table} height={HEIGHT}>
  {#snippet children(width)}
    {const across = $derived((width - LEFT) / domains.length)}
    {const down = $derived((HEIGHT - TOP) / domains.length)}
    {#each matrix as row, i (i)}
      {#if i % Math.ceil(14 / down) === 0}
        <text x={LEFT - 6} y={TOP + down * (i + 0.5) + 3} text-anchor="end">{domains[i].type}</text>
        <text x={LEFT + across * (i + 0.5)} y={TOP - 8} text-anchor="middle">{shortName(domains[i].type)}</text>
      {/if}
      {#each row as value, j (j)}
        <g transform="translate({LEFT + across * j} {TOP + down * i})">
          <title>{domains[i].type}, {domains[j].type}: {value.toFixed(5)}</title>
          <rect
            width={across - 2}
            height={down - 2}
            rx="3"
            fill={value < 0 ? 'var(--series-3)' : 'var(--series-1)'}
            fill-opacity={Math.abs(value) * DEEPEST_SHADE}
            stroke={isChosenPair(i, j) ? 'var(--ink)' : 'none'}
          />
          {#if across >= NARROWEST_LABELLED}
            <text x={across / 2 - 1} y={down / 2 + 3} text-anchor="middle" fill="var(--ink)" font-size="10">
              {value.toFixed(2)}
            </text>
          {/if}
        </g>
      {/each}
    {/each}
  {/snippet}
</Figure>
