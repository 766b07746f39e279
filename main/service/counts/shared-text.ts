import { countProblems } from '../../engine/errors/counts.ts';
import { overlap } from '../../engine/text/spans.ts';
import type { CountedCorpus } from './corpus.ts';

/** Texts that are compared must be independent of one another. */
export function refuseSharedText(corpora: CountedCorpus[]): void {
  corpora.forEach((first, at) => {
    const second = corpora.slice(at + 1).find((other) => shareText(first, other));
    if (second) throw countProblems.textsOverlap(first.name, second.name);
  });
}

function shareText(first: CountedCorpus, second: CountedCorpus): boolean {
  return first.stretches.some((a) => second.stretches.some((b) => a.index === b.index && overlap(a, b)));
}
