// How the words of a list are spread over a text: by chapter, or over even slices for a dispersion plot.
import type { Question } from '../../contract/calls/counts.ts';
import type { Distribution, Section } from '../../contract/counts.ts';
import { countHitsBySentence, countWords } from '../../store/word-search.ts';
import type { Workspace } from '../../store/workspace.ts';
import { type Chapter, listChapters, type Span } from '../books/outline.ts';
import { type BookStretch, CountedCorpus } from './corpus.ts';

/** About one for every two pixels of a plot. */
const SLICES = 400;

export function chapterTable(workspace: Workspace, { list, ...scope }: Question<'chapterTable'>): Distribution {
  const { rows, ...table } = distribution(
    workspace,
    new CountedCorpus(workspace, scope),
    list,
    (_, chapters) => chapters,
  );
  return { ...table, rows: joinChapters(rows).filter(({ words }) => words > 0) };
}

/** A slice holds the sentences that start in it. */
export function dispersion(workspace: Workspace, { list, ...scope }: Question<'dispersion'>): Distribution {
  const corpus = new CountedCorpus(workspace, scope);
  const length = Math.ceil(corpus.sum(({ start, end }) => end - start) / SLICES);
  return distribution(workspace, corpus, list, ({ start, end }) =>
    Array.from({ length: Math.ceil((end - start) / length) }, (_, at) => ({
      start: start + at * length,
      end: start + (at + 1) * length,
    })),
  );
}

/** The last of some pieces, in order, to start at or before an offset. */
export function pieceAt<Piece extends Span>(pieces: Piece[], offset: number): Piece {
  let [low, high] = [0, pieces.length - 1];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (pieces[middle].start <= offset) low = middle;
    else high = middle - 1;
  }
  return pieces[low];
}

function distribution(
  workspace: Workspace,
  corpus: CountedCorpus,
  list: string,
  divide: (stretch: BookStretch, chapters: Chapter[]) => Span[],
): Distribution {
  const terms = corpus.parseList(list);
  const rows = corpus.stretches.flatMap((stretch) => {
    const { id: bookId, name: book } = stretch.book;
    const chapters = listChapters(workspace, bookId);
    const sections = divide(stretch, chapters)
      .map(({ start, end }) => ({ start: Math.max(start, stretch.start), end: Math.min(end, stretch.end) }))
      .filter(({ start, end }) => start < end)
      .map((span): Section => {
        const { number: chapter, title } = pieceAt(chapters, span.start);
        const words = countWords(corpus.db, { ...stretch, ...span });
        return { ...span, bookId, book, chapter, title, words, counts: new Array<number>(terms.size).fill(0) };
      });
    [...terms.values()].forEach((term, column) => {
      for (const [sentence, count] of countHitsBySentence(corpus.db, stretch, corpus.searchFor([term]))) {
        pieceAt(sections, sentence).counts[column] += count;
      }
    });
    return sections;
  });
  const totals = [...terms].map((_, column) => rows.reduce((sum, { counts }) => sum + counts[column], 0));
  return { words: corpus.countWords(), terms: [...terms.keys()], totals, rows };
}

/** An excluded passage parts a chapter into several sections. */
function joinChapters(sections: Section[]): Section[] {
  const joined: Section[] = [];
  for (const section of sections) {
    const last = joined.at(-1);
    if (last?.bookId === section.bookId && last.chapter === section.chapter) {
      last.end = section.end;
      last.words += section.words;
      last.counts = last.counts.map((count, column) => count + section.counts[column]);
    } else joined.push(section);
  }
  return joined;
}
