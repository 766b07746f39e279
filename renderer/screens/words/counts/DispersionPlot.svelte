<script lang="ts">
  import { api, asPng, asSvg, Query, study, TableCard, whole } from '../../../shared/index.ts';
  import { barsOf, layOut, ticksOf } from './dispersion.ts';
  import { t } from './messages.ts';

  const [LEFT, RIGHT, TOP, BOTTOM, ROW, BAR] = [104, 56, 16, 24, 40, 30];
  /** In characters: what fits to the left of a row, and above a book. */
  const LABEL_LENGTH = 6;
  const shortened = (label: string): string =>
    [...label].length > LABEL_LENGTH ? `${[...label].slice(0, LABEL_LENGTH - 1).join('')}…` : label;

  let chart: SVGSVGElement | undefined = $state();
  let width = $state(640);
  const question = $derived({ ...study.scope, list: study.list.value });
  const query = new Query(() => study.following(api.dispersion(question)));
  const pictures = { svg: () => asSvg(chart as SVGSVGElement), png: () => asPng(chart as SVGSVGElement) };
</script>

<TableCard title={t.dispersion} question={{ table: 'dispersion', ...question }} {query} {pictures}>
  {#snippet children({ words, terms, totals, rows })}
    {const length = $derived(width - LEFT - RIGHT)}
    {const slices = $derived(layOut(rows, length))}
    {const books = $derived(ticksOf(slices, ({ bookId }) => bookId, 80))}
    {const base = $derived(TOP + terms.length * ROW)}
    <p class="note">{t.size(study.titleOf(question.text), words)}<br />{t.dispersionHint}</p>
    <div bind:clientWidth={width}>
      <svg bind:this={chart} {width} height={base + BOTTOM} role="img" aria-label={t.dispersion}>
        <g transform="translate({LEFT})">
          {#each terms as term, index (term)}
            <g transform="translate(0 {TOP + (index + 1) * ROW})">
              <text class="term" x="-12" y="-8" text-anchor="end">{shortened(term)}</text>
              <line x2={length} />
              <path d={barsOf(slices, index, BAR)} />
              <text x={length + RIGHT} y="-8" text-anchor="end">{whole(totals[index])}</text>
            </g>
          {/each}
          <text x="-12" y={base + 18} text-anchor="end">{t.chapter}</text>
          {#each ticksOf(slices, ({ bookId, chapter }) => `${bookId} ${chapter}`, 56) as { x, chapter } (x)}
            <line x1={x} x2={x} y1={base} y2={base + 5} />
            <text {x} y={base + 18} text-anchor="middle">{chapter}</text>
          {/each}
          {#each books.length > 1 ? books : [] as { x, book } (x)}
            <line x1={x} x2={x} y2={base} />
            <text x={x + 4} y="12">{shortened(book)}</text>
          {/each}
        </g>
      </svg>
    </div>
  {/snippet}
</TableCard>

<style>
  svg {
    display: block;
    fill: var(--ink-soft);
    font-size: 12px;
  }

  .term {
    fill: var(--ink);
    font: 15px var(--face-text);
  }

  line {
    stroke: var(--edge);
  }

  path {
    fill: var(--series-1);
  }
</style>
