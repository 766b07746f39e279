// The hits of a search in a corpus, and their order.
import { countingSort } from '../../engine/counting/counting-sort.ts';
import type { Search } from '../../engine/counting/patterns/search.ts';
import type { TaggedText, WordRange } from '../../engine/counting/tagged-text.ts';
import { countProblems } from '../../engine/errors/counts.ts';
import type { BookStretch, CountedCorpus } from './corpus.ts';

/** Its positions are in its stretch's text. */
export interface Hit extends WordRange {
  stretch: BookStretch;
}

/** For whatever needs every hit at once. */
const MAX_HITS = 500_000;
export const SORTING_WORDS = 3;

/** The first `limit`, in the order of the text. It reads no further than the last of them. */
export function findHits({ stretches }: CountedCorpus, search: Search, limit: number): Hit[] {
  const hits: Hit[] = [];
  if (limit > 0)
    stretches.every((stretch) => search.scan(stretch, (from, to) => hits.push({ stretch, from, to }) < limit));
  return hits;
}

export function allHits(corpus: CountedCorpus, search: Search): Hit[] {
  const hits = findHits(corpus, search, MAX_HITS + 1);
  if (hits.length > MAX_HITS) throw countProblems.tooManyHits(MAX_HITS);
  return hits;
}

export function countHits({ stretches }: CountedCorpus, search: Search): number {
  let hits = 0;
  for (const stretch of stretches) search.scan(stretch, () => hits++);
  return hits;
}

/**
 * In pinyin order, by up to three words of each hit's text: from the position `from`, leftwards or rightwards, up to
 * but without `to`. Hits that tie stay in order.
 */
export function sortHits(hits: Hit[], wordsOf: (hit: Hit) => WordRange): Hit[] {
  const words = new Map<string, number>();
  const numbers = new Map<TaggedText, Int32Array>();
  // Words are numbered from 1 as they are met, and 0 is no word.
  const keys = Array.from({ length: SORTING_WORDS }, () => new Int32Array(hits.length));
  hits.forEach((hit, at) => {
    const { text } = hit.stretch;
    const { from, to } = wordsOf(hit);
    const numberOf =
      numbers.get(text) ?? (numbers.set(text, new Int32Array(text.types.length)).get(text) as Int32Array);
    for (let step = 0; step < Math.min(SORTING_WORDS, Math.abs(to - from)); step++) {
      const id = text.typeIds[from + step * Math.sign(to - from)];
      const { word } = text.types[id];
      numberOf[id] ||= words.get(word) ?? words.set(word, words.size + 1).size;
      keys[step][at] = numberOf[id];
    }
  });
  const ranks = new Int32Array(words.size + 1);
  [...words.keys()].sort(new Intl.Collator('zh').compare).forEach((word, rank) => {
    ranks[words.get(word) as number] = rank + 1;
  });
  let order: Int32Array = new Int32Array(hits.length).map((_, at) => at);
  for (const column of keys.reverse()) {
    const ranked = column.map((word) => ranks[word]);
    order = countingSort(order, ranked, ranks.length);
  }
  return Array.from(order, (at) => hits[at]);
}
