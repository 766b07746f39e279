// The hits of a search in a corpus.
import type { Search } from '../../engine/counting/patterns/search.ts';
import type { WordRange } from '../../engine/counting/tagged-text.ts';
import { countProblems } from '../../engine/errors/counts.ts';
import type { BookStretch, CountedCorpus } from './corpus.ts';

/** Its positions are in its stretch's text. */
export interface Hit extends WordRange {
  stretch: BookStretch;
}

/** For whatever needs every hit at once. */
const MAX_HITS = 500_000;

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
