// Keyword in context: a search's hits as lines, and their number.
import type { Question } from '../../contract/calls/counts.ts';
import type { ConcordanceLine, HitCount } from '../../contract/counts.ts';
import { stopIfAbandoned } from '../../engine/abandonment.ts';
import { contextOf } from '../../engine/counting/stretches.ts';
import { sentenceStartAt, spanOfWords } from '../../engine/counting/tagged-text.ts';
import type { Workspace } from '../../store/workspace.ts';
import { type Chapter, listChapters } from '../books/outline.ts';
import { labelFinder } from '../hits/facets.ts';
import { HitSelection } from '../hits/selection.ts';
import { CountedCorpus, pieceAt } from './corpus.ts';
import { type SortedBy, sortHits } from './hit-order.ts';
import { countHits, findHits, type Hit } from './search.ts';

/** Kept for the next page. */
const lastSorted = new WeakMap<Workspace, { key: string; hits: Hit[] }>();

/** One page of lines, or all of them. In the order of the text, a page costs no more for a common word. */
export function concordance(
  workspace: Workspace,
  { order, labelSetId, ...question }: Question<'concordance'>,
  page?: { offset: number; limit: number },
): ConcordanceLine[] {
  const selection = new HitSelection(workspace, question);
  const { offset, limit } = page ?? { offset: 0, limit: Infinity };
  const ordered =
    order !== 'text'
      ? sortedHits(workspace, selection, question.search, order)
      : page && selection.steps.length === 0
        ? findHits(selection.corpus, selection.search, offset + limit)
        : selection.hits();
  const hits = ordered.slice(offset, offset + limit);
  const labelOf = labelSetId ? labelFinder(workspace.reader, selection.corpus, labelSetId) : undefined;
  const lines = linesOf(workspace, hits);
  return labelOf ? lines.map((line, at) => ({ ...line, label: labelOf(hits[at]) })) : lines;
}

export function hitCount(workspace: Workspace, { search: typed, ...scope }: Question<'hitCount'>): HitCount {
  const corpus = new CountedCorpus(workspace, scope);
  return { hits: countHits(corpus, corpus.parseSearch(typed)), words: corpus.countWords() };
}

/** A corpus's key knows nothing of labels, so hits that were chosen by one are sorted afresh. */
function sortedHits(workspace: Workspace, selection: HitSelection, typed: string, order: SortedBy): Hit[] {
  const key = JSON.stringify([selection.corpus.key, typed, selection.steps, order]);
  const last = lastSorted.get(workspace);
  const byLabel = selection.steps.some((step) => 'facet' in step && 'labelSetId' in step.facet);
  if (last?.key === key && !byLabel) return last.hits;
  const hits = sortHits(selection.hits(), order);
  lastSorted.set(workspace, { key, hits });
  return hits;
}

export function linesOf(workspace: Workspace, hits: Hit[]): ConcordanceLine[] {
  const bookIds = new Set(hits.map(({ stretch }) => stretch.book.id));
  const chapters = new Map([...bookIds].map((id) => [id, listChapters(workspace, id)]));
  return hits.map((hit) => {
    stopIfAbandoned();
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
