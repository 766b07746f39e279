<!-- @component A strip for each subdomain, along the book. -->
<script lang="ts">
  import { sum } from 'd3-array';
  import type { Chapter } from '../../../../main/contract/books.ts';
  import type { SubdomainMap } from '../../../../main/contract/domains.ts';
  import { common, COLOURS, Figure, percent, whole } from '../../../shared/index.ts';
  import { t } from '../messages.ts';

  let { stretches, subdomains, chapters }: SubdomainMap & { chapters: Chapter[] } = $props();

  const [LEFT, RIGHT, ROW, BAR, AXIS, TICK_GAP] = [76, 52, 24, 20, 24, 28];
  const unselected = $derived(stretches.map(({ sentences }, at) => sentences - sum(subdomains, (s) => s.counts[at])));
  const rows = $derived(
    [...subdomains, { type: t.inNone, counts: unselected }].map((row) => ({
      ...row,
      shares: row.counts.map((count, at) => count / (stretches[at].sentences || 1)),
    })),
  );
  const fullest = $derived(Math.max(...rows.slice(0, -1).flatMap(({ shares }) => shares)));
  const table = $derived([
    ['start', 'end', common.sentences, ...rows.map(({ type }) => type)],
    ...stretches.map(({ start, end, sentences }, at) => [
      start,
      end,
      sentences,
      ...rows.map(({ counts }) => counts[at]),
    ]),
  ]);

  /** The chapters whose numbers have room. */
  function ticksOf(scale: number): Chapter[] {
    let last = -Infinity;
    return chapters.filter(({ number, start }) => {
      const fits = number > 0 && (start - last) * scale >= TICK_GAP;
      if (fits) last = start;
      return fits;
    });
  }
</script>

<Figure title={t.map} hint={t.mapHint(percent(fullest))} {table} height={rows.length * ROW + AXIS}>
  {#snippet children(width)}
    {const scale = $derived((width - LEFT - RIGHT) / stretches[stretches.length - 1].end)}
    {const ticks = $derived(ticksOf(scale))}
    <g transform="translate({LEFT})">
      {#each rows as { type, counts, shares }, row (type)}
        {const isRest = $derived(row === subdomains.length)}
        <g transform="translate(0 {(row + 1) * ROW})">
          <text x="-10" y="-4" text-anchor="end">{type}</text>
          <line x2={width - LEFT - RIGHT} stroke="var(--rule)" />
          {#each stretches as { start, end, sentences }, at (start)}
            {const height = $derived(Math.max(1, (BAR * shares[at]) / (isRest ? 1 : fullest)))}
            {#if counts[at] > 0}
              <rect
                x={start * scale}
                y={-height}
                width={Math.max(1, (end - start) * scale - 1)}
                {height}
                fill={isRest ? 'var(--edge)' : COLOURS[0]}
              >
                <title>{type}: {whole(counts[at])} / {common.sentenceCount(sentences)}</title>
              </rect>
            {/if}
          {/each}
          <text x={width - LEFT} y="-4" text-anchor="end">{whole(sum(counts))}</text>
        </g>
      {/each}
      <g transform="translate(0 {rows.length * ROW})">
        {#if ticks.length > 0}<text x="-10" y="18" text-anchor="end">{t.chapter}</text>{/if}
        {#each ticks as { number, start } (start)}
          <line x1={start * scale} x2={start * scale} y2="5" stroke="var(--edge)" />
          <text x={start * scale} y="18" text-anchor="middle">{number}</text>
        {/each}
      </g>
    </g>
  {/snippet}
</Figure>
