// Filling the index of a book's tagged words, and reading its sentences back.
import { fromTraditional, spellingOf } from '../engine/counting/spelling.ts';
import type { BookOffset, Span } from '../engine/text/offsets.ts';
import { simplified, withoutRadicals } from '../engine/text/script.ts';
import type { Token } from '../engine/text/tokens.ts';
import { hasContent } from '../engine/text/view.ts';
import type { Database } from './database.ts';

export interface WordIndex {
  id: number;
  /** That of the dictionary and the corrections under which its sentences were tagged. */
  revision: number;
  /** 1 if it has every sentence. */
  complete: number;
}

export interface IndexedSentence {
  start: BookOffset;
  words: (Omit<Token, keyof Span> & Span)[];
}

/** In SQL, what a retired index has for a tagger. */
export const RETIRED = `'retired ' || id`;

export function selectIndexes(db: Database): WordIndex[] {
  return db.prepare<[], WordIndex>('SELECT id, revision, complete FROM word_indexes ORDER BY id').all();
}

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
  db.prepare('UPDATE word_indexes SET complete = 1 WHERE id = ?').run(index);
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

export function selectIndexedStarts(db: Database, index: number): number[] {
  return db.prepare<[number], number>('SELECT start FROM indexed_sentences WHERE index_id = ?').pluck().all(index);
}

export function deleteIndexedSentences(db: Database, index: number, starts: number[]): void {
  const remove = db.prepare('DELETE FROM indexed_sentences WHERE index_id = ? AND start = ?');
  for (const start of starts) remove.run(index, start);
}

/** A sentence that is there already stays as it is. A radical is indexed as the character that it shows. */
export function insertIndexedSentences(
  db: Database,
  index: number,
  sentences: IndexedSentence[],
  isTraditional: boolean,
): void {
  const findType = db.prepare('SELECT id FROM word_types WHERE index_id = ? AND word = ? AND tag = ?').pluck();
  const addType = db.prepare('INSERT INTO word_types VALUES (NULL, ?, ?, ?, ?, ?)');
  const addSentence = db.prepare('INSERT OR IGNORE INTO indexed_sentences VALUES (?, ?, ?)');
  const addWord = db.prepare('INSERT INTO indexed_words VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)');
  const simplify = isTraditional ? fromTraditional : spellingOf;
  const typeOf = (word: string, tag: string): unknown =>
    findType.get(index, word, tag) ??
    addType.run(index, word, simplify(word), tag, Number(!hasContent(word))).lastInsertRowid;

  for (const { start: sentence, words: written } of sentences) {
    const words = written.map((each) => ({ ...each, word: withoutRadicals(each.word, isTraditional) }));
    if (addSentence.run(index, sentence, words.filter(({ word }) => hasContent(word)).length).changes === 0) continue;
    const types = words.map(({ word, tag }) => typeOf(word, tag));
    words.forEach(({ start, end, confidence, cutConfidence }, at) => {
      addWord.run(index, sentence, at, types[at], types[at - 1], types[at + 1], start, end, confidence, cutConfidence);
    });
  }
}

/** Gives a sentence's tokens, or none if the index lacks it. */
export function prepareTokens(db: Database, index: number): (sentence: { start: number; text: string }) => Token[] {
  const query = db.prepare<number[], Omit<Token, 'start' | 'end'>>(`
    SELECT word, tag, confidence, cut_confidence AS cutConfidence
    FROM indexed_words w CROSS JOIN word_types t ON t.id = type_id
    WHERE w.index_id = ? AND sentence = ? ORDER BY number`);
  return (sentence) => {
    const fold = withoutRadicals(sentence.text) === sentence.text ? String : simplified;
    const text = fold(sentence.text);
    let end = 0;
    return query.all(index, sentence.start).map((token) => {
      const start = text.indexOf(fold(token.word), end);
      end = start + token.word.length;
      return { ...token, word: sentence.text.slice(start, end), start, end };
    });
  };
}
