// All that People reads from a book's index.
import type { Choice } from '../../contract/calls/parts.ts';
import { sentenceStartAt } from '../../engine/counting/tagged-text.ts';
import { tagsOfClass, type Usage } from '../../engine/people/usage.ts';
import { tally } from '../../engine/tally.ts';
import type { TagSet } from '../../engine/text/tag-set.ts';
import type { Workspace } from '../../store/workspace.ts';
import { type BookStretch, CountedCorpus } from '../counts/corpus.ts';

export interface Reading extends Choice {
  bookId: number;
}

export function corpusOf(workspace: Workspace, { model, domain, bookId }: Reading): CountedCorpus {
  return new CountedCorpus(workspace, { model, domain, text: { bookId }, eitherScript: false });
}

export function pairsIn({ stretches }: CountedCorpus, tagSet: TagSet): Usage['pairs'] {
  const properTags = tagsOfClass(tagSet, 'PROPN');
  const types = stretches.at(0)?.text.types ?? [];
  const counts = new Map<number, number>();
  const isProper = types.map(({ tag }) => properTags.includes(tag));
  visit(stretches, isProper, ({ typeIds }, at, end) => {
    if (at + 1 < end) tally(counts, typeIds[at] * types.length + typeIds[at + 1]);
  });
  return Array.from(counts, ([pair, count]) => ({
    words: [types[Math.floor(pair / types.length)].word, types[pair % types.length].word],
    count,
  }));
}

/** For each of the words, in order, the start of its sentence wherever it occurs. */
export function mentionsIn({ stretches }: CountedCorpus, words: string[]): (word: string) => number[] {
  const mentions = new Map(words.map((word) => [word, [] as number[]]));
  const lists = (stretches.at(0)?.text.types ?? []).map(({ word }) => mentions.get(word));
  visit(stretches, lists.map(Boolean), (text, at) => lists[text.typeIds[at]]?.push(sentenceStartAt(text, at)));
  return (word) => mentions.get(word) ?? [];
}

/** Gives each position that has a wanted type, with the end of its sentence. The stretches are of one book. */
function visit(
  stretches: BookStretch[],
  isWanted: boolean[],
  see: (text: BookStretch['text'], at: number, end: number) => void,
): void {
  for (const { text, runs } of stretches) {
    runs.to.forEach((end, run) => {
      for (let at = runs.from[run]; at < end; at++) if (isWanted[text.typeIds[at]]) see(text, at, end);
    });
  }
}
