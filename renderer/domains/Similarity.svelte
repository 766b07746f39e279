<script lang="ts">
  import type { DomainProfile } from '../../main/service/contract/models.ts';
  import Figure from '../charts/Figure.svelte';
  import { common } from '../language/common.ts';
  import { cosine } from './geometry.ts';
  import { t } from './messages.ts';

  let { domains, chosen }: { domains: DomainProfile[]; chosen: string[] } = $props();

  const [HEIGHT, LEFT, TOP] = [356, 46, 24];
  /** At a cosine of 1. Any darker, the figures would be hard to read. */
  const DEEPEST_SHADE = 0.4;

  const cosines = (list: DomainProfile[]): number[][] =>
    list.map((a) => list.map((b) => cosine(a.embedding, b.embedding)));
  const shown = $derived(chosen.length > 1 ? domains.filter(({ type }) => chosen.includes(type)) : domains.slice(0, 2));
  const table = $derived([
    [common.domainType, ...domains.map(({ type }) => type)],
    ...cosines(domains).map((row, index) => [domains[index].type, ...row]),
  ]);
</script>

<Figure title={t.similarity} hint={t.similarityHint} {table} height={HEIGHT}>
  {#snippet children(width)}
    {const across = $derived((width - LEFT) / shown.length)}
    {const down = $derived((HEIGHT - TOP) / shown.length)}
    {#each cosines(shown) as row, i (i)}
      <text x={LEFT - 8} y={TOP + down * (i + 0.5) + 4} text-anchor="end">{shown[i].type}</text>
      <text x={LEFT + across * (i + 0.5)} y={TOP - 8} text-anchor="middle">{shown[i].type}</text>
      {#each row as value, j (j)}
        <g transform="translate({LEFT + across * j} {TOP + down * i})">
          <rect
            width={across - 2}
            height={down - 2}
            rx="4"
            fill={value < 0 ? 'var(--series-3)' : 'var(--series-1)'}
            fill-opacity={Math.abs(value) * DEEPEST_SHADE}
          />
          <text x={across / 2} y={down / 2 + 4} text-anchor="middle" fill="var(--ink)" font-size="14">
            {value.toFixed(3)}
          </text>
        </g>
      {/each}
    {/each}
  {/snippet}
</Figure>
