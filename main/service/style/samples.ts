// Cuts texts into the samples that are clustered.
import { groups, median, sum } from 'd3-array';
import type { StyleSample } from '../../contract/style.ts';
import { countWords, narrowed } from '../../engine/counting/stretches.ts';
import { overlap } from '../../engine/text/spans.ts';
import type { Workspace } from '../../store/workspace.ts';
import { listChapters } from '../books/outline.ts';
import type { BookStretch, CountedCorpus } from '../counts/corpus.ts';

export interface CutSample {
  sample: StyleSample;
  stretches: BookStretch[];
}

/** A title page or a chapter of a few lines would stand far from all the rest, and hide how those differ. */
const TOO_SHORT = { words: 500, shareOfMedian: 0.2 };

/** With `chapters` of 0, each book of a text is a sample. */
export function samplesOf(
  workspace: Workspace,
  corpora: CountedCorpus[],
  chapters: number,
): { kept: CutSample[]; tooShort: StyleSample[] } {
  const all = corpora.flatMap((corpus, text) => {
    const books = groups(corpus.stretches, ({ book }) => book);
    return books.flatMap(([book, stretches]): CutSample[] => {
      if (chapters > 0) return runsOfChapters(workspace, stretches, chapters, text);
      const name = books.length > 1 ? book.name : corpus.name;
      return [{ sample: { text, name, words: sum(stretches, countWords) }, stretches }];
    });
  });
  const usual = median(all, ({ sample }) => sample.words) ?? 0;
  const least = Math.max(1, Math.min(TOO_SHORT.words, usual * TOO_SHORT.shareOfMedian));
  return {
    kept: all.filter(({ sample }) => sample.words >= least),
    tooShort: all.map(({ sample }) => sample).filter(({ words }) => words < least),
  };
}

/** Of one book. Runs of ten are 1–10, 11–20 and so on, whichever of them count. What comes before 1 is by itself. */
function runsOfChapters(workspace: Workspace, stretches: BookStretch[], length: number, text: number): CutSample[] {
  const { id, name } = stretches[0].book;
  const all = listChapters(workspace, id);
  const counted = all.filter((chapter) => stretches.some((stretch) => overlap(stretch, chapter)));
  return groups(counted, ({ number }) => Math.ceil(number / length)).map(([, run]) => {
    const [first, last] = [run[0], run[run.length - 1]];
    const span = { start: first.start, end: last.end };
    const parts = stretches.filter((stretch) => overlap(stretch, span)).map((stretch) => narrowed(stretch, span));
    const chapters = all.length > 1 ? { first: first.number, last: last.number } : undefined;
    return { sample: { text, name, chapters, words: sum(parts, countWords) }, stretches: parts };
  });
}
