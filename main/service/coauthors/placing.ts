// Where a file's sentences are in this workspace.
import { sha256 } from '../../engine/checksum.ts';
import { checkProblems } from '../../engine/errors/checking.ts';
import type { SharedSentence, SharedWork } from '../../engine/formats/shared-work.ts';
import { countCodePoints } from '../../engine/text/characters.ts';
import { insertTextPiece, piecesOf } from '../../store/book-texts.ts';
import { beginBook, finishBook, insertSentences } from '../../store/books.ts';
import type { Database } from '../../store/database.ts';
import { insertRemoval } from '../../store/removed-books.ts';
import { selectSamples, selectSampleSentences } from '../../store/samples.ts';
import type { Workspace } from '../../store/workspace.ts';
import { byBook } from '../checking/samples.ts';
import { findBookByProbes, SentenceFinder } from './sentence-finder.ts';

export interface PlacedSentence extends SharedSentence {
  bookId: number;
  start: number;
  /** The sample has it already. */
  isDrawn?: boolean;
}

export interface Placing {
  /** Of the file's sample, if the workspace has it. */
  sampleId?: number;
  bookIds: number[];
  placed: PlacedSentence[];
  /** Those that no book of the Library has. */
  unplaced: SharedSentence[];
}

export function placeSentences(workspace: Workspace, work: SharedWork, fileName: string): Placing {
  const sample = selectSamples(workspace.reader).find(({ uid }) => uid === work.sample?.uid);
  if (sample?.hidden) throw checkProblems.sharedBookRemoved(fileName, sample.name);
  const sentences = sample ? selectSampleSentences(workspace.reader, sample.id) : [];
  const drawn = new Map<number | undefined, (typeof sentences)[number]>(sentences.map((each) => [each.number, each]));
  const bookAt = byBook((place) => findBookByProbes(workspace, work.books[place])?.id);
  const finder = byBook((bookId) => new SentenceFinder(workspace, bookId));
  const own = work.sample ? undefined : bookAt(0);
  if (!work.sample && !own) throw checkProblems.sharedBookMissing(fileName, work.books[0].name);

  const [placed, unplaced]: [PlacedSentence[], SharedSentence[]] = [[], []];
  for (const sentence of work.sentences) {
    const known = drawn.get(sentence.number);
    if (known && known.text !== sentence.text) throw checkProblems.sharedWorkDamaged(fileName);
    const bookId = known?.bookId ?? bookAt(sentence.book);
    const start = known?.start ?? (bookId && finder(bookId).find(sentence));
    if (bookId && start !== undefined) placed.push({ ...sentence, bookId, start, isDrawn: Boolean(known) });
    else unplaced.push(sentence);
  }
  const bookIds = own ? [own] : [...new Set(placed.map(({ bookId }) => bookId))];
  return { sampleId: sample?.id, bookIds, placed, unplaced };
}

/** Makes a book of a sample's sentences, one a line. It enters as a removed book, as any does. */
export function storeAsBook(
  db: Database,
  name: string,
  fileName: string,
  sentences: SharedSentence[],
): PlacedSentence[] {
  let next = 0;
  const lines = sentences.map(({ text }, at) => {
    const [start, end] = [next, next + countCodePoints(text)];
    next = end + 1;
    return { text, start, end, gaps: [], paragraph: at + 1, spaceAfter: '\n' };
  });
  const text = lines.map((line) => `${line.text}\n`).join('');
  const file = { name, fileName, format: 'txt' as const, encoding: 'UTF-8', checksum: sha256(text), invalid: 0 };
  const bookId = beginBook(db, { ...file, characters: next });
  for (const piece of piecesOf(text)) insertTextPiece(db, bookId, piece);
  insertSentences(db, bookId, lines);
  finishBook(db, bookId, lines.length);
  insertRemoval(db, bookId);
  return sentences.map((sentence, at) => ({ ...sentence, bookId, start: lines[at].start }));
}
