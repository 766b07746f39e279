// Finding words in the index. A search goes from the types that its rarest term allows to their occurrences, and
// checks the neighbours of each: CROSS JOIN holds SQLite to that order. Users' text is only ever a parameter.
import { spellingOf } from '../engine/counting/spelling.ts';
import type { Term } from '../engine/counting/terms.ts';
import type { Span } from '../engine/text/offsets.ts';
import { simplified } from '../engine/text/script.ts';
import type { Database } from './database.ts';

/** The sentences of an index that start in a span. */
export interface IndexStretch extends Span {
  index: number;
}

export interface Search {
  terms: Term[];
  /** The terms' words are then simplified spellings. */
  eitherScript: boolean;
}

/** Where a hit's first word is. */
export interface WordPosition {
  sentence: number;
  number: number;
}

export interface TypeCount {
  word: string;
  simplified: string;
  tag: string;
  count: number;
}

/** Terms with more occurrences than this are not told apart when the rarest is chosen. */
const COMMON = 5000;
const ANY = 'TRUE';

/** In the order of the text. */
export function selectHits(db: Database, stretch: IndexStretch, search: Search, limit: number): WordPosition[] {
  const { from, anchor } = hitsOf(db, stretch, search);
  const query = `SELECT sentence, w.number - ${anchor} AS number ${from} ORDER BY sentence, w.number LIMIT @limit`;
  return db.prepare<object, WordPosition>(query).all({ ...parametersOf(stretch, search), limit });
}

/** Counting stops at `limit`, unless that is -1. */
export function countHits(db: Database, stretch: IndexStretch, search: Search, limit = -1): number {
  const query = db.prepare(`SELECT count(*) FROM (SELECT 1 ${hitsOf(db, stretch, search).from} LIMIT @limit)`);
  return query.pluck().get({ ...parametersOf(stretch, search), limit }) as number;
}

/** In the order of the text. */
export function countHitsBySentence(
  db: Database,
  stretch: IndexStretch,
  search: Search,
): [start: number, count: number][] {
  const query = `SELECT sentence, count(*) ${hitsOf(db, stretch, search).from} GROUP BY 1 ORDER BY 1`;
  return db.prepare<object, [number, number]>(query).raw().all(parametersOf(stretch, search));
}

/** Each sequence of written words that the search finds, and how often. */
export function countWordings(
  db: Database,
  stretch: IndexStretch,
  search: Search,
): { words: string[]; count: number }[] {
  const { from, anchor } = hitsOf(db, stretch, search);
  const types = search.terms.map((_, at) => typeAt(at - anchor));
  const words = types.map((type) => `(SELECT word FROM word_types WHERE id = ${type})`);
  return db
    .prepare<object, { words: string; count: number }>(
      `SELECT json_array(${words.join()}) AS words, count(*) AS count ${from} GROUP BY 1`,
    )
    .all(parametersOf(stretch, search))
    .map(({ words, count }) => ({ words: JSON.parse(words) as string[], count }));
}

/** The words within `reach` words of a hit, in its sentence. One that is near two hits counts once. */
export function countNeighbours(db: Database, stretch: IndexStretch, search: Search, reach: number): TypeCount[] {
  const { from, anchor } = hitsOf(db, stretch, search);
  const query = `
    WITH hit AS MATERIALIZED (SELECT sentence, number - ${anchor} AS number ${from}),
    near AS MATERIALIZED (
      SELECT DISTINCT w.sentence, w.number, w.type_id FROM hit CROSS JOIN indexed_words w
      ON w.index_id = @index AND w.sentence = hit.sentence
        AND w.number BETWEEN hit.number - @reach AND hit.number + @last + @reach
        AND w.number NOT BETWEEN hit.number AND hit.number + @last)
    SELECT word, simplified, tag, count(*) AS count FROM near CROSS JOIN word_types t ON t.id = type_id
    WHERE NOT punctuation GROUP BY type_id`;
  const last = search.terms.length - 1;
  return db.prepare<object, TypeCount>(query).all({ ...parametersOf(stretch, search), reach, last });
}

/** How often each type occurs that any of the terms allows. Punctuation is left out. */
export function countTypes(db: Database, stretch: IndexStretch, anyOf: Search): TypeCount[] {
  const query = `
    SELECT word, simplified, tag,
      (SELECT count(*) FROM indexed_words WHERE type_id = t.id AND sentence >= @start AND sentence < @end) AS count
    FROM word_types t WHERE index_id = @index AND NOT punctuation
      AND (${anyOf.terms.map((_, at) => `(${conditionOf(anyOf, at)})`).join(' OR ')})`;
  const types = db.prepare<object, TypeCount>(query).all(parametersOf(stretch, anyOf));
  return types.filter(({ count }) => count > 0);
}

/** The words of an index that a search's first term allows, whether or not they are in a passage that counts. */
export function selectForms(
  db: Database,
  index: number,
  search: Search,
  form: 'word' | 'simplified',
  limit = -1,
): string[] {
  const query = `SELECT ${form} FROM word_types WHERE index_id = @index AND ${conditionOf(search, 0)} LIMIT @limit`;
  const parameters = { ...parametersOf({ index, start: 0, end: 0 }, search), limit };
  return db.prepare<object, string>(query).pluck().all(parameters);
}

/** Without punctuation. */
export function countWords(db: Database, { index, start, end }: IndexStretch): number {
  const query = 'SELECT total(words) FROM indexed_sentences WHERE index_id = ? AND start >= ? AND start < ?';
  return db.prepare(query).pluck().get(index, start, end) as number;
}

/** FROM and WHERE clauses with a row `w` for each hit: the word that its rarest term, the anchor, finds. */
function hitsOf(db: Database, stretch: IndexStretch, search: Search): { from: string; anchor: number } {
  const anchor = rarestTerm(db, stretch, search);
  const conditions = search.terms.map((_, at) => {
    const [type, condition] = [typeAt(at - anchor), conditionOf(search, at)];
    if (at === anchor) return condition;
    if (condition === ANY) return `${type} IS NOT NULL`;
    return `${type} IN (SELECT id FROM word_types WHERE index_id = @index AND ${condition})`;
  });
  const from = `
    FROM word_types t CROSS JOIN indexed_words w ON type_id = t.id AND sentence >= @start AND sentence < @end
    WHERE t.index_id = @index AND ${conditions.join(' AND ')}`;
  return { from, anchor };
}

/** The type of the word that is so many words after `w`. It is NULL outside the sentence. */
function typeAt(distance: number): string {
  const known = ['w.previous_type', 'w.type_id', 'w.next_type'][distance + 1];
  const where = `index_id = @index AND sentence = w.sentence AND number = w.number + ${distance}`;
  return known ?? `(SELECT type_id FROM indexed_words WHERE ${where})`;
}

function rarestTerm(db: Database, stretch: IndexStretch, search: Search): number {
  if (search.terms.length === 1) return 0;
  // Among common terms, a given word is likelier to be rare than a pattern or a tag.
  const counts = search.terms.map((term) =>
    countHits(db, stretch, { ...search, terms: [term] }, term.words ? COMMON : COMMON + 1),
  );
  return counts.indexOf(Math.min(...counts));
}

/** On a row of `word_types`. */
function conditionOf({ terms, eitherScript }: Search, at: number): string {
  const { words, pattern, tags } = terms[at];
  const form = eitherScript ? 'simplified' : 'word';
  // Part of a word may be simplified otherwise than the whole, so what is written as typed is found too.
  const orWritten = eitherScript && pattern && simplified(pattern) !== pattern ? ` OR word GLOB @written${at}` : '';
  const conditions = [
    words && `${form} IN (SELECT value FROM json_each(@words${at}))`,
    pattern && `(${form} GLOB @pattern${at}${orWritten})`,
    tags && `tag IN (SELECT value FROM json_each(@tags${at}))`,
  ];
  return conditions.filter(Boolean).join(' AND ') || ANY;
}

function parametersOf({ index, start, end }: IndexStretch, { terms, eitherScript }: Search): object {
  const ofTerms = terms.flatMap(({ words = [], pattern = '', tags = [] }, at) => [
    [`words${at}`, JSON.stringify(words)],
    [`pattern${at}`, eitherScript ? spellingOf(pattern) : pattern],
    [`written${at}`, pattern],
    [`tags${at}`, JSON.stringify(tags)],
  ]);
  return { index, start, end, ...Object.fromEntries(ofTerms) };
}
