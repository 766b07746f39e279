// What the cast is drawn from: how a tagged text uses its words, whether they come from an index or from files.
import { tally } from '../tally.ts';
import type { TagSet } from '../text/tag-set.ts';
import type { TaggedWord } from '../text/tokens.ts';
import { uposOf } from '../text/upos.ts';

export interface Usage {
  types: (TaggedWord & { count: number })[];
  /** Each proper noun with each word that follows it in a sentence. */
  pairs: { words: string[]; count: number }[];
  /** In order, an offset for each time that a word occurs: that of its sentence. */
  mentionsOf(word: string): number[];
}

/** The tags of one universal class, which begin with that for any noun of the class if the standard has one. */
export function tagsOfClass({ tags, upos }: TagSet, wanted: 'PROPN' | 'NOUN'): string[] {
  const isPlain = (tag: string): number => Number(['n', 'NN', 'NOUN'].includes(tag));
  return tags.filter((tag) => uposOf(tag, upos) === wanted).sort((a, b) => isPlain(b) - isPlain(a));
}

/** Takes a text's sentences in order. */
export class UsageCounter {
  readonly #properTags: string[];
  readonly #words = new Map<string, { tags: Map<string, number>; next?: Map<string, number>; mentions: number[] }>();

  constructor(tagSet: TagSet) {
    this.#properTags = tagsOfClass(tagSet, 'PROPN');
  }

  add(offset: number, sentence: TaggedWord[]): void {
    sentence.forEach(({ word, tag }, at) => {
      let seen = this.#words.get(word);
      if (!seen) this.#words.set(word, (seen = { tags: new Map(), mentions: [] }));
      tally(seen.tags, tag);
      seen.mentions.push(offset);
      if (at + 1 < sentence.length && this.#properTags.includes(tag))
        tally((seen.next ??= new Map()), sentence[at + 1].word);
    });
  }

  get usage(): Usage {
    const words = [...this.#words];
    return {
      types: words.flatMap(([word, { tags }]) => Array.from(tags, ([tag, count]) => ({ word, tag, count }))),
      pairs: words.flatMap(([word, { next = [] }]) =>
        [...next].map(([after, count]) => ({ words: [word, after], count })),
      ),
      mentionsOf: (word) => this.#words.get(word)?.mentions ?? [],
    };
  }
}
