// Carries corrections, exclusions, headings and labels from an earlier edition to a book of the Library.
import type { Checked } from '../../contract/calls/index.ts';
import type { CarryOffer, Misfit } from '../../contract/editions.ts';
import { workspaceProblems } from '../../engine/errors/workspace.ts';
import type { OnProgress } from '../../engine/progress.ts';
import { withoutMarks } from '../../engine/text/alignment.ts';
import type { ChapterStart } from '../../engine/text/chapters.ts';
import type { EditionMap } from '../../engine/text/edition.ts';
import type { Span } from '../../engine/text/offsets.ts';
import { mergeSpans, overlap } from '../../engine/text/spans.ts';
import { replaceChapters, replaceExclusions, selectChapters, selectExclusions } from '../../store/books-outline.ts';
import { selectKeptBooks, selectWorkedBooks } from '../../store/books.ts';
import { insertCorrections } from '../../store/corrections.ts';
import { insertLabels, type Label } from '../../store/labels.ts';
import type { Workspace } from '../../store/workspace.ts';
import { findBook } from '../books/books.ts';
import { correctedWordsOf } from '../corrections/corrections.ts';
import { act } from '../history/history.ts';
import {
  type EarlierEdition,
  editionOf,
  findEditions,
  isComparable,
  moveCorrections,
  type MovedCorrection,
  sentenceAt,
} from './editions.ts';
import { moveLabels } from './labels.ts';

interface Plan {
  corrections: MovedCorrection[];
  exclusions: Span[];
  /** The book's whole list, and how many of its headings that changes. */
  headings: { chapters: ChapterStart[]; changed: number };
  labels: Label[];
  misfits: Misfit[];
}

/**
 * From the newest edition that was added before the book and has corrections, exclusions or labels for it, or else
 * from the newest whose headings differ. A removed book that can still be brought back counts too.
 */
export function offerCarryOver(workspace: Workspace, bookId: number, workedOnly = false): CarryOffer | undefined {
  const book = findBook(workspace, bookId);
  const earlier = (workedOnly ? selectWorkedBooks : selectKeptBooks)(workspace.reader).filter(
    (each) => each.id < bookId && isComparable(each),
  );
  if (earlier.length === 0 || !isComparable(book)) return undefined;
  let ofHeadings: CarryOffer | undefined;
  for (const edition of findEditions(workspace, earlier, editionOf(workspace, bookId))) {
    const { corrections, exclusions, headings, labels, misfits } = planOf(workspace, edition, bookId);
    const { id, name, addedAt } = edition.book;
    const counts = {
      corrections: corrections.length,
      exclusions: exclusions.length,
      headings: headings.changed,
      labels: labels.length,
    };
    const offer = { from: { id, name, addedAt }, sameFile: edition.book.checksum === book.checksum, counts, misfits };
    if (counts.corrections + counts.exclusions + counts.labels > 0 || misfits.some(({ kind }) => kind !== 'heading'))
      return offer;
    if (counts.headings > 0) ofHeadings ??= offer;
  }
  return ofHeadings;
}

/** The earlier edition stays as it is. One undo takes it all back. */
export function carryOver(
  workspace: Workspace,
  { bookId, from, parts }: Checked<'carryOver'>,
  onProgress?: OnProgress,
): void {
  const { name } = findBook(workspace, bookId);
  const earlier = selectKeptBooks(workspace.reader).filter(({ id }) => id === from);
  const own = editionOf(workspace, bookId);
  onProgress?.(0.15);
  const [edition] = findEditions(workspace, earlier, own);
  onProgress?.(0.6);
  if (!edition) throw workspaceProblems.bookMissing(from);
  const { corrections, exclusions, headings, labels } = planOf(workspace, edition, bookId);
  act(workspace, { kind: 'carryOver', subject: name, bookId }, (db) => {
    onProgress?.(0.85);
    if (parts.corrections) insertCorrections(db, bookId, corrections);
    if (parts.exclusions) replaceExclusions(db, bookId, mergeSpans([...selectExclusions(db, bookId), ...exclusions]));
    if (parts.headings) replaceChapters(db, bookId, headings.chapters);
    if (parts.labels) insertLabels(db, bookId, labels);
    onProgress?.(1);
  });
}

/** What the book has been given already, by the user or an earlier carrying over, stays. */
function planOf(workspace: Workspace, edition: EarlierEdition, bookId: number): Plan {
  const db = workspace.reader;
  const { book, map } = edition;
  const { moved, misfits } = moveCorrections(workspace, edition);
  const own = correctedWordsOf(workspace, bookId);
  const corrections = moved
    .map((correction) => ({
      ...correction,
      sites: correction.sites.filter(
        ({ sentence, start }) =>
          !own.get(sentence)?.some((word) => overlap(word, { start, end: start + correction.text.length })),
      ),
    }))
    .filter(({ sites }) => sites.length > 0);

  const excluded = selectExclusions(db, bookId);
  const exclusions = selectExclusions(db, book.id).flatMap((span) => {
    const passage = map.passage(span);
    if (!passage) misfits.push({ kind: 'exclusion', text: '', places: 1, sentence: sentenceAt(map, span.start) });
    return !passage || excluded.some(({ start, end }) => start <= passage.start && passage.end <= end) ? [] : passage;
  });
  const headings = moveHeadings(map, selectChapters(db, book.id), selectChapters(db, bookId), misfits);
  const labels = moveLabels(db, edition, bookId, misfits);
  return { corrections, exclusions, headings, labels, misfits };
}

/** In the text that both editions have, the earlier one's headings hold. In new text, those that were found there. */
function moveHeadings(
  map: EditionMap,
  earlier: ChapterStart[],
  found: ChapterStart[],
  misfits: Misfit[],
): Plan['headings'] {
  const back = map.reversed();
  const foundTitles = new Map(found.map(({ start, title }) => [start, title]));
  const titles = new Map(
    found.filter(({ start }) => back.place(start)?.start !== 0).map(({ start, title }) => [start, title]),
  );
  for (const { start, title } of earlier) {
    const whole = map.place(start);
    const place = whole ?? map.place(start, { start: 0, end: 1 });
    const foundTitle = place && foundTitles.get(place.sentence.start);
    if (place?.start !== 0 || (!whole && foundTitle === undefined)) {
      misfits.push({ kind: 'heading', text: title, places: 1, sentence: sentenceAt(map, start) });
      continue;
    }
    // A title that only repeats the text gives way to the new text's.
    const isTheText = bare(sentenceAt(map, start)) === bare(title);
    titles.set(place.sentence.start, isTheText ? (foundTitle ?? title) : title);
  }
  const starts = [...new Set([...titles.keys(), ...foundTitles.keys()])];
  return {
    chapters: [...titles].map(([start, title]) => ({ start, title })),
    changed: starts.filter((start) => titles.get(start) !== foundTitles.get(start)).length,
  };
}

function bare(text: string): string {
  return withoutMarks(text).replaceAll(' ', '');
}
