import type { Span } from '../engine/text/offsets.ts';
import type { TaggedWord } from '../engine/text/tokens.ts';
import type { Database } from './database.ts';
import type { WordPosition, IndexStretch } from './word-search.ts';

type ContextWord = TaggedWord & Span;

/** Up to `count` words, the nearest first. They run on into other sentences, but never out of the stretch. */
type Side = (stretch: IndexStretch, position: WordPosition, count: number) => ContextWord[];

/** `left` gives the words before a position, `right` those from it on. A plain `LIMIT ?` is planned again each time. */
export function prepareContext(db: Database): Record<'left' | 'right', Side> {
  const words = `
    SELECT word, tag, start, end FROM indexed_words w CROSS JOIN word_types t ON t.id = type_id WHERE w.index_id = ?`;
  const before = db.prepare<number[], ContextWord>(
    `${words} AND (sentence, number) < (?, ?) AND sentence >= ? ORDER BY sentence DESC, number DESC LIMIT +?`,
  );
  const from = db.prepare<number[], ContextWord>(
    `${words} AND (sentence, number) >= (?, ?) AND sentence < ? ORDER BY sentence, number LIMIT +?`,
  );
  return {
    left: ({ index, start }, { sentence, number }, count) => before.all(index, sentence, number, start, count),
    right: ({ index, end }, { sentence, number }, count) => from.all(index, sentence, number, end, count),
  };
}
