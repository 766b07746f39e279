<!-- @component The chapters and the verse of which the model is least sure. -->
<script lang="ts">
  import type { Choice } from '../../../../main/contract/calls/parts.ts';
  import type { Difficulty } from '../../../../main/contract/domains.ts';
  import { Answer, api, COLOURS, decimal, percent, Query, SeriesChart, workspace } from '../../../shared/index.ts';
  import { t } from '../messages.ts';
  import Hardest from './Hardest.svelte';

  let { choice, bookId }: { choice: Choice; bookId: number } = $props();
  const difficulty = new Query(() => (void workspace.countsStamp, api.difficulty({ ...choice, bookId })));

  type HardChapter = Difficulty['chapters'][number];
  const per100 = (doubt: number, words: number): number => Math.round((10_000 * doubt) / words) / 100;
  const partOf = (chapter: HardChapter, kind: 'prose' | 'verse'): number =>
    per100(chapter[kind].doubt, chapter.prose.words + chapter.verse.words);
</script>

<Answer query={difficulty}>
  {#snippet children({ prose, verse, chapters, poems })}
    {const kinds = $derived((['prose', 'verse'] as const).filter((kind) => ({ prose, verse })[kind].words > 0))}
    <section class="card stack">
      <div>
        <h2>{t.hard}</h2>
        <p class="note">{t.hardHint}</p>
      </div>
      <ul class="figures">
        {#if prose.words > 0}<li><b>{decimal(per100(prose.doubt, prose.words))}</b> {t.inProse}</li>{/if}
        {#if verse.words > 0}
          <li><b>{decimal(per100(verse.doubt, verse.words))}</b> {t.inVerse}</li>
          <li><b>{percent(verse.words / (verse.words + prose.words), 1)}</b> {t.verseShare}</li>
        {/if}
      </ul>
    </section>
    {#if chapters.length > 1}
      <SeriesChart
        shape="bars"
        title={t.byChapter}
        axis={t.chapter}
        categories={chapters.map(({ number }) => String(number))}
        series={kinds.map((kind, at) => ({
          name: t[kind],
          colour: COLOURS[at],
          values: chapters.map((chapter) => partOf(chapter, kind)),
        }))}
      />
    {/if}
    <div class="columns">
      {#if chapters.length > 1}
        <Hardest
          title={t.hardestChapters}
          {bookId}
          passages={chapters.map((chapter) => ({
            span: { start: chapter.start, end: chapter.start + 1 },
            chapter: chapter.number,
            label: chapter.title || t.untitled,
            rate: partOf(chapter, 'prose') + partOf(chapter, 'verse'),
          }))}
        />
      {/if}
      {#if poems.length > 0}
        <Hardest
          title={t.hardestVerse}
          {bookId}
          passages={poems.map(({ start, end, chapter, opening, doubt, words }) => ({
            span: { start, end },
            chapter,
            label: opening,
            rate: per100(doubt, words),
          }))}
        />
      {/if}
    </div>
  {/snippet}
</Answer>
