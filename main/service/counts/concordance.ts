// Keyword in context: a search's hits as lines, and their number.
import type { Question } from '../../contract/calls/counts.ts';
import type { ConcordanceLine, HitCount } from '../../contract/counts.ts';
import { contextOf } from '../../engine/counting/stretches.ts';
import { sentenceStartAt, spanOfWords } from '../../engine/counting/tagged-text.ts';
import type { Workspace } from '../../store/workspace.ts';
import { type Chapter, listChapters } from '../books/outline.ts';
import { CountedCorpus, pieceAt } from './corpus.ts';
import { allHits, countHits, findHits, type Hit, sortHits } from './search.ts';

/** Kept for the next page. */
const lastSorted = new WeakMap<Workspace, { key: string; hits: Hit[] }>();

/** One page of lines, or all of them. In the order of the text, a page costs no more for a common word. */
export function concordance(
  workspace: Workspace,
  { search: typed, order, ...scope }: Question<'concordance'>,
  page?: { offset: number; limit: number },
): ConcordanceLine[] {
  const corpus = new CountedCorpus(workspace, scope);
  const search = corpus.parseSearch(typed);
  const { offset, limit } = page ?? { offset: 0, limit: Infinity };
  const ordered =
    order !== 'text'
      ? sortedHits(workspace, corpus, typed, order)
      : page
        ? findHits(corpus, search, offset + limit)
        : allHits(corpus, search);
  return linesOf(workspace, ordered.slice(offset, offset + limit));
}

export function hitCount(workspace: Workspace, { search: typed, ...scope }: Question<'hitCount'>): HitCount {
  const corpus = new CountedCorpus(workspace, scope);
  return { hits: countHits(corpus, corpus.parseSearch(typed)), words: corpus.countWords() };
}

/** By the nearest word on that side, then the next two. */
function sortedHits(workspace: Workspace, corpus: CountedCorpus, typed: string, side: 'left' | 'right'): Hit[] {
  const key = JSON.stringify([corpus.key, typed, side]);
  const last = lastSorted.get(workspace);
  if (last?.key === key) return last.hits;
  const hits = sortHits(allHits(corpus, corpus.parseSearch(typed)), ({ stretch, from, to }) =>
    side === 'left' ? { from: from - 1, to: stretch.from - 1 } : { from: to, to: stretch.to },
  );
  lastSorted.set(workspace, { key, hits });
  return hits;
}

export function linesOf(workspace: Workspace, hits: Hit[]): ConcordanceLine[] {
  const bookIds = new Set(hits.map(({ stretch }) => stretch.book.id));
  const chapters = new Map([...bookIds].map((id) => [id, listChapters(workspace, id)]));
  return hits.map((hit) => {
    const { text, book } = hit.stretch;
    return {
      bookId: book.id,
      book: book.name,
      chapter: pieceAt(chapters.get(book.id) as Chapter[], sentenceStartAt(text, hit.from)).number,
      ...spanOfWords(text, hit),
      ...contextOf(hit.stretch, hit),
    };
  });
}
