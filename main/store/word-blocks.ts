// How an index's sentences lie in the database: in blocks, with a column in each blob. Whole numbers take one, two or
// four bytes, as the block's greatest needs.
import { stopIfAbandoned } from '../engine/abandonment.ts';
import { blankText, type TaggedText, type WordType } from '../engine/counting/tagged-text.ts';
import type { BookOffset } from '../engine/text/offsets.ts';
import type { Database } from './database.ts';

type Integers = Uint8Array | Uint16Array | Uint32Array;

export interface StoredSentence {
  types: ArrayLike<number>;
  /** In code points: before each word, from the last one or the sentence's start, and of the word itself. */
  gaps: ArrayLike<number>;
  lengths: ArrayLike<number>;
  /** Two for each word: with its tag, and of its cut alone. */
  confidences: ArrayLike<number>;
}

/** By their starts. */
export type Block = Map<BookOffset, StoredSentence>;

interface BlockRow extends Record<'sentenceStarts' | 'sentenceLengths' | 'types' | 'gaps' | 'lengths', Buffer> {
  sentences: number;
  words: number;
}

/** In characters. A correction rewrites one block. */
const BLOCK_LENGTH = 8192;
const COLUMNS =
  'sentences, words, sentence_starts AS sentenceStarts, sentence_lengths AS sentenceLengths, types, gaps, lengths';

export const blockOf = (sentence: BookOffset): number => Math.floor(sentence / BLOCK_LENGTH);

export function selectBlock(db: Database, index: number, number: number): Block {
  const query = `SELECT ${COLUMNS}, confidences FROM word_blocks WHERE index_id = ? AND number = ?`;
  const row = db.prepare<number[], BlockRow & { confidences: Buffer }>(query).get(index, number);
  const block: Block = new Map();
  if (!row) return block;
  const { sentenceStarts, sentenceLengths, types, gaps, lengths } = columnsOf(row);
  const confidences = new Float32Array(aligned(row.confidences));
  for (let sentence = 0, from = 0; sentence < row.sentences; sentence++) {
    const to = from + sentenceLengths[sentence];
    block.set(sentenceStarts[sentence], {
      types: types.subarray(from, to),
      gaps: gaps.subarray(from, to),
      lengths: lengths.subarray(from, to),
      confidences: confidences.subarray(2 * from, 2 * to),
    });
    from = to;
  }
  return block;
}

export function replaceBlock(db: Database, index: number, number: number, block: Block): void {
  deleteBlock(db, index, number);
  if (block.size === 0) return;
  const starts = [...block.keys()].sort((a, b) => a - b);
  const sentences = starts.map((start) => block.get(start) as StoredSentence);
  const column = (name: keyof StoredSentence): number[] => joined(sentences.map((sentence) => sentence[name]));
  const types = column('types');
  const integers = [starts, sentences.map((each) => each.types.length), types, column('gaps'), column('lengths')];
  const blobs = [...integers.map(narrowest), new Float32Array(column('confidences'))];
  db.prepare('INSERT INTO word_blocks VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)').run(
    ...[index, number, block.size, types.length],
    ...blobs.map(({ buffer }) => Buffer.from(buffer)),
  );
}

export function deleteBlock(db: Database, index: number, number: number): void {
  db.prepare('DELETE FROM word_blocks WHERE index_id = ? AND number = ?').run(index, number);
}

export function hasIndexes(db: Database): boolean {
  return db.prepare('SELECT 1 FROM word_blocks LIMIT 1').get() !== undefined;
}

export function selectBlockNumbers(db: Database, index: number): number[] {
  return db.prepare<[number], number>('SELECT number FROM word_blocks WHERE index_id = ?').pluck().all(index);
}

export function selectIndexedStarts(db: Database, index: number): number[] {
  const query = db.prepare<[number], [Buffer, number]>(
    'SELECT sentence_starts, sentences FROM word_blocks WHERE index_id = ?',
  );
  return joined(Array.from(query.raw().iterate(index), ([starts, count]) => integersOf(starts, count)));
}

/** A whole index, but for its confidences. */
export function selectTaggedText(db: Database, index: number, types: WordType[]): TaggedText {
  const sizes = db.prepare<[number], number[]>(
    'SELECT total(words), total(sentences) FROM word_blocks WHERE index_id = ?',
  );
  const [words, sentences] = sizes.raw().get(index) as number[];
  const text = blankText(types, words, sentences);
  const rows = db.prepare<[number], BlockRow>(`SELECT ${COLUMNS} FROM word_blocks WHERE index_id = ? ORDER BY number`);
  let [sentence, position] = [0, 0];
  for (const row of rows.iterate(index)) {
    stopIfAbandoned();
    copyBlock(row, text, sentence, position);
    sentence += row.sentences;
    position += row.words;
  }
  return text;
}

/** By position, two for each word: with its tag, and of its cut alone. */
export function selectConfidences(db: Database, index: number, words: number): Float32Array {
  const blobs = db.prepare<[number], Buffer>('SELECT confidences FROM word_blocks WHERE index_id = ? ORDER BY number');
  const confidences = new Float32Array(2 * words);
  const bytes = Buffer.from(confidences.buffer);
  let length = 0;
  for (const blob of blobs.pluck().iterate(index)) length += blob.copy(bytes, length);
  return confidences;
}

function copyBlock(row: BlockRow, text: TaggedText, firstSentence: number, firstWord: number): void {
  const { sentenceStarts, sentenceLengths, types, gaps, lengths } = columnsOf(row);
  const { typeIds, starts, ends, counts, firstWords } = text;
  text.sentenceStarts.set(sentenceStarts, firstSentence);
  typeIds.set(types, firstWord);
  starts.set(gaps, firstWord);
  ends.set(lengths, firstWord);
  for (let sentence = 0, at = firstWord; sentence < row.sentences; sentence++) {
    firstWords[firstSentence + sentence] = at;
    let offset = sentenceStarts[sentence];
    for (const to = at + sentenceLengths[sentence]; at < to; at++) {
      starts[at] += offset;
      offset = ends[at] += starts[at];
      counts[typeIds[at]]++;
    }
  }
}

function columnsOf(row: BlockRow): Record<Exclude<keyof BlockRow, 'sentences' | 'words'>, Integers> {
  return {
    sentenceStarts: integersOf(row.sentenceStarts, row.sentences),
    sentenceLengths: integersOf(row.sentenceLengths, row.sentences),
    types: integersOf(row.types, row.words),
    gaps: integersOf(row.gaps, row.words),
    lengths: integersOf(row.lengths, row.words),
  };
}

function integersOf(blob: Buffer, count: number): Integers {
  if (blob.length === count) return blob;
  return blob.length === 2 * count ? new Uint16Array(aligned(blob)) : new Uint32Array(aligned(blob));
}

function narrowest(values: number[]): Integers {
  const bits = values.reduce((all, value) => all | value, 0) >>> 0;
  return bits < 2 ** 8 ? new Uint8Array(values) : bits < 2 ** 16 ? new Uint16Array(values) : new Uint32Array(values);
}

/** A buffer may begin at any byte of a larger one. */
const aligned = (blob: Buffer): ArrayBuffer => new Uint8Array(blob).buffer;

function joined(lists: ArrayLike<number>[]): number[] {
  const values: number[] = [];
  for (const list of lists) for (let at = 0; at < list.length; at++) values.push(list[at]);
  return values;
}
