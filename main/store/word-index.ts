// Filling the index of a book's tagged words, and reading its sentences back.
import { group } from 'd3-array';
import {
  type PlacedSentence,
  withConfidences,
  wordsAsWritten,
  type WordType,
  wordTypeOf,
} from '../engine/counting/tagged-text.ts';
import type { Span } from '../engine/text/offsets.ts';
import { withoutRadicals } from '../engine/text/script.ts';
import type { TaggedWord, Token } from '../engine/text/tokens.ts';
import type { Database } from './database.ts';
import { type Block, blockOf, replaceBlock, selectBlock, type StoredSentence } from './word-blocks.ts';

export interface WordIndex {
  id: number;
  /** That of the dictionary and the corrections under which its sentences were tagged. */
  revision: number;
  /** 1 if it has every sentence. */
  complete: number;
}

export type IndexedSentence = PlacedSentence<Omit<Token, keyof Span>>;

/** In SQL, what a retired index has for a tagger. */
export const RETIRED = `'retired ' || id`;

export function selectIndex(db: Database, bookId: number, tagger: string): WordIndex | undefined {
  const query = 'SELECT id, revision, complete FROM word_indexes WHERE book_id = ? AND tagger = ?';
  return db.prepare<[number, string], WordIndex>(query).get(bookId, tagger);
}

/** Makes the index if need be, and marks it as incomplete. Returns its id. */
export function reopenIndex(db: Database, bookId: number, tagger: string, revision: number): number {
  const query = `
    INSERT INTO word_indexes (book_id, tagger, revision, complete) VALUES (?, ?, ?, 0)
    ON CONFLICT DO UPDATE SET revision = excluded.revision, complete = 0 RETURNING id`;
  return db.prepare(query).pluck().get(bookId, tagger, revision) as number;
}

export function completeIndex(db: Database, index: number): void {
  db.prepare('UPDATE word_indexes SET complete = 1, serial = hex(randomblob(8)) WHERE id = ?').run(index);
}

/** Two complete indexes with one serial have the same words. */
export function selectSerial(db: Database, index: number): string {
  return db.prepare('SELECT serial FROM word_indexes WHERE id = ?').pluck().get(index) as string;
}

/** All of a book's indexes but the newest `kept` lose their names, so that nobody reads or fills them any more. */
export function retireIndexes(db: Database, bookId: number, kept: number): void {
  const older = `SELECT id FROM word_indexes WHERE book_id = ? AND tagger <> ${RETIRED} ORDER BY id DESC LIMIT -1 OFFSET ?`;
  db.prepare(`UPDATE word_indexes SET tagger = ${RETIRED} WHERE id IN (${older})`).run(bookId, kept);
}

export function selectRetiredIndexes(db: Database): number[] {
  return db.prepare<[], number>(`SELECT id FROM word_indexes WHERE tagger = ${RETIRED}`).pluck().all();
}

export function deleteIndex(db: Database, index: number): void {
  db.prepare('DELETE FROM word_indexes WHERE id = ?').run(index);
}

/** By number. */
export function selectTypes(db: Database, index: number): WordType[] {
  // One text is read much sooner than a row for each.
  const query = `
    SELECT json_group_array(json_array(word, tag, simplified, punctuation))
    FROM (SELECT * FROM word_types WHERE index_id = ? ORDER BY number)`;
  const rows = JSON.parse(db.prepare(query).pluck().get(index) as string) as [string, string, string, number][];
  return rows.map((row) => ({ word: row[0], tag: row[1], simplified: row[2], punctuation: row[3] > 0 }));
}

export function deleteIndexedSentences(db: Database, index: number, starts: number[]): void {
  for (const [number, inBlock] of group(starts, blockOf)) {
    const block = selectBlock(db, index, number);
    if (inBlock.filter((start) => block.delete(start)).length > 0) replaceBlock(db, index, number, block);
  }
}

/** A sentence that is there already stays as it is. */
export function insertIndexedSentences(
  db: Database,
  index: number,
  sentences: IndexedSentence[],
  isTraditional: boolean,
): void {
  const numberOf = prepareNumbering(db, index, isTraditional);
  for (const [number, inBlock] of group(sentences, ({ start }) => blockOf(start))) {
    const block = selectBlock(db, index, number);
    for (const sentence of inBlock)
      if (!block.has(sentence.start)) block.set(sentence.start, stored(sentence, numberOf));
    replaceBlock(db, index, number, block);
  }
}

/** Gives a sentence's tokens, or none if the index lacks it. It is quickest if sentences are asked for in order. */
export function prepareTokens(db: Database, index: number): (sentence: { start: number; text: string }) => Token[] {
  const query = db.prepare<number[], TaggedWord>('SELECT word, tag FROM word_types WHERE index_id = ? AND number = ?');
  const types = new Map<number, TaggedWord>();
  const typeOf = (id: number): TaggedWord =>
    types.get(id) ?? (types.set(id, query.get(index, id) as TaggedWord).get(id) as TaggedWord);
  let last: { number: number; block: Block } | undefined;
  return (sentence) => {
    const number = blockOf(sentence.start);
    if (last?.number !== number) last = { number, block: selectBlock(db, index, number) };
    const found = last.block.get(sentence.start);
    if (!found) return [];
    const words: TaggedWord[] = [];
    for (let at = 0; at < found.types.length; at++) words.push(typeOf(found.types[at]));
    return withConfidences(wordsAsWritten(sentence.text, words), found.confidences);
  };
}

/** Gives the number of a word's type, which it adds if need be. For one transaction. */
function prepareNumbering(db: Database, index: number, isTraditional: boolean): (word: TaggedWord) => number {
  const find = db.prepare('SELECT number FROM word_types WHERE index_id = ? AND word = ? AND tag = ?').pluck();
  const add = db.prepare('INSERT INTO word_types VALUES (?, ?, ?, ?, ?, ?)');
  let last = (db.prepare('SELECT max(number) FROM word_types WHERE index_id = ?').pluck().get(index) ?? -1) as number;
  const numbers = new Map<string, number>();
  function added(written: TaggedWord): number {
    const { word, tag, simplified, punctuation } = wordTypeOf(written, isTraditional);
    add.run(index, ++last, word, tag, simplified, Number(punctuation));
    return last;
  }
  return (written) => {
    const key = `${written.tag} ${written.word}`;
    let number = numbers.get(key);
    if (number !== undefined) return number;
    number = (find.get(index, withoutRadicals(written.word, isTraditional), written.tag) as number) ?? added(written);
    numbers.set(key, number);
    return number;
  };
}

function stored({ start, words }: IndexedSentence, numberOf: (word: TaggedWord) => number): StoredSentence {
  return {
    types: words.map(numberOf),
    gaps: words.map((word, at) => word.start - (at > 0 ? words[at - 1].end : start)),
    lengths: words.map((word) => word.end - word.start),
    confidences: words.flatMap(({ confidence, cutConfidence }) => [confidence, cutConfidence]),
  };
}
