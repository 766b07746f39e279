// Keyword in context: a search's hits, their number, and the words that they keep company with.
import type { Question } from '../../contract/calls/counts.ts';
import type { Collocates, HitCount, ConcordanceLine } from '../../contract/counts.ts';
import type { TaggedWord } from '../../contract/results.ts';
import { logDice } from '../../engine/counting/statistics.ts';
import { countProblems } from '../../engine/errors/counts.ts';
import { prepareContext } from '../../store/word-context.ts';
import { countHits, countNeighbours, type WordPosition, type Search, selectHits } from '../../store/word-search.ts';
import type { Workspace } from '../../store/workspace.ts';
import { type Chapter, listChapters } from '../books/outline.ts';
import { currentRevision } from '../corrections/revisions.ts';
import { type BookStretch, CountedCorpus } from './corpus.ts';
import { pieceAt } from './distribution.ts';
import { typesIn } from './frequencies.ts';
import { countItems, ranked } from './items.ts';

interface Hit extends WordPosition {
  stretch: BookStretch;
}

/** For whatever needs every hit at once. */
const MAX_HITS = 500_000;
/** In characters. */
const FIRST_WINDOW = 100_000;
const CONTEXT_WORDS = 12;
const SORTING_WORDS = 3;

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
  const { offset, limit } = page ?? { offset: 0, limit: MAX_HITS };
  const ordered =
    order === 'text'
      ? firstHits(corpus, search, page ? offset + limit : countFewHits(corpus, search))
      : sortedHits(workspace, corpus, search, order);
  return linesOf(workspace, search, ordered.slice(offset, offset + limit));
}

export function hitCount(workspace: Workspace, { search: typed, ...scope }: Question<'hitCount'>): HitCount {
  const corpus = new CountedCorpus(workspace, scope);
  const search = corpus.parseSearch(typed);
  return { hits: corpus.sum((stretch) => countHits(corpus.db, stretch, search)), words: corpus.countWords() };
}

export function collocates(
  workspace: Workspace,
  { search: typed, reach, ...scope }: Question<'collocates'>,
): Collocates {
  const corpus = new CountedCorpus(workspace, scope);
  const search = corpus.parseSearch(typed);
  const hits = countFewHits(corpus, search);
  const near = corpus.stretches.flatMap((stretch) => countNeighbours(corpus.db, stretch, search, reach));
  const rows = countItems(corpus, 'word', [near, typesIn(corpus)])
    .filter(({ counts: [together] }) => together > 0)
    .map(({ counts: [together, count], ...item }) => ({
      ...item,
      together,
      count,
      logDice: logDice(together, hits, count),
    }));
  return { hits, rows: ranked(rows, (row) => row.logDice) };
}

function countFewHits(corpus: CountedCorpus, search: Search): number {
  const hits = corpus.sum((stretch) => countHits(corpus.db, stretch, search, MAX_HITS + 1));
  if (hits > MAX_HITS) throw countProblems.tooManyHits(MAX_HITS);
  return hits;
}

function firstHits({ db, stretches }: CountedCorpus, search: Search, limit: number): Hit[] {
  const hits: Hit[] = [];
  for (const stretch of stretches) {
    for (const window of windowsOf(stretch)) {
      if (hits.length === limit) return hits;
      for (const position of selectHits(db, window, search, limit - hits.length)) hits.push({ ...position, stretch });
    }
  }
  return hits;
}

/** Each is ten times the last, so a search whose page is filled early never reads the rest of a long text. */
function* windowsOf(stretch: BookStretch): Generator<BookStretch> {
  for (let start = stretch.start, length = FIRST_WINDOW; start < stretch.end; start += length, length *= 10) {
    yield { ...stretch, start, end: Math.min(start + length, stretch.end) };
  }
}

/** A corpus has only current indexes, and at one revision a current index never changes. */
function sortedHits(workspace: Workspace, corpus: CountedCorpus, search: Search, side: 'left' | 'right'): Hit[] {
  const key = JSON.stringify([currentRevision(workspace), corpus.stretches, search, side]);
  const last = lastSorted.get(workspace);
  if (last?.key === key) return last.hits;
  const hits = sortByContext(corpus, search, firstHits(corpus, search, countFewHits(corpus, search)), side);
  lastSorted.set(workspace, { key, hits });
  return hits;
}

/** By the nearest word on that side, then the next two, in pinyin order. */
function sortByContext({ db }: CountedCorpus, { terms }: Search, hits: Hit[], side: 'left' | 'right'): Hit[] {
  const read = prepareContext(db)[side];
  const contexts = hits.map(({ stretch, sentence, number }) => {
    const edge = { sentence, number: side === 'left' ? number : number + terms.length };
    return read(stretch, edge, SORTING_WORDS).map(({ word }) => word);
  });
  const words = [...new Set(contexts.flat())].sort(new Intl.Collator('zh').compare);
  const ranks = new Map(words.map((word, rank) => [word, rank]));
  return hits
    .map((hit, at) => ({ hit, key: contexts[at].map((word) => ranks.get(word) as number) }))
    .sort((a, b) => compareKeys(a.key, b.key))
    .map(({ hit }) => hit);
}

function compareKeys(a: number[], b: number[]): number {
  const at = a.findIndex((rank, index) => rank !== b[index]);
  return at < 0 || at === b.length ? a.length - b.length : a[at] - b[at];
}

function linesOf(workspace: Workspace, { terms: { length } }: Search, hits: Hit[]): ConcordanceLine[] {
  const context = prepareContext(workspace.reader);
  const bookIds = new Set(hits.map(({ stretch }) => stretch.book.id));
  const chapters = new Map([...bookIds].map((id) => [id, listChapters(workspace, id)]));
  const plain = (words: TaggedWord[]): TaggedWord[] => words.map(({ word, tag }) => ({ word, tag }));
  return hits.map(({ stretch, ...position }) => {
    const { id: bookId, name: book } = stretch.book;
    const onwards = context.right(stretch, position, length + CONTEXT_WORDS);
    return {
      bookId,
      book,
      chapter: pieceAt(chapters.get(bookId) as Chapter[], position.sentence).number,
      start: onwards[0].start,
      end: onwards[length - 1].end,
      left: plain(context.left(stretch, position, CONTEXT_WORDS).reverse()),
      hit: plain(onwards.slice(0, length)),
      right: plain(onwards.slice(length)),
    };
  });
}
