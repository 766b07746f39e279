// Where several readings of one sentence part ways: two domain types, a model and its base, or a model and gold.
import type { Difference, MarkedWord } from '../../contract/results.ts';
import { cutter, type Excerpt } from '../../engine/text/excerpt.ts';
import type { TaggedWord, Token } from '../../engine/text/tokens.ts';

const CONTEXT_WORDS = 8;

type Context = Pick<Difference, 'before' | 'after'>;

/** The same characters in each reading, between two boundaries that all the readings have. */
interface AlignedStretch<Word> {
  readings: Word[][];
  sameWords: boolean;
  sameWordsAndTags: boolean;
}

/** Cuts readings of the same characters at every boundary that they share. */
export function stretchesOf<Word extends TaggedWord>(readings: Word[][]): AlignedStretch<Word>[] {
  const ends = readings.map(endsOf);
  const boundaries = ends.map((each) => new Set(each));
  const shared = ends[0].filter((end) => boundaries.every((each) => each.has(end)));
  const next = readings.map(() => 0);
  return shared.map((boundary) => {
    const parts = readings.map((words, i) => {
      const first = next[i];
      next[i] = ends[i].indexOf(boundary, first) + 1;
      return words.slice(first, next[i]);
    });
    const sameWords = parts.every((part) => part.length === 1);
    return {
      readings: parts,
      sameWords,
      sameWordsAndTags: sameWords && parts.every(([{ tag }]) => tag === parts[0][0].tag),
    };
  });
}

/** Singles out the words of the stretches in which the readings lack this `agreement`. */
export function markDifferences(readings: TaggedWord[][], agreement: 'sameWords' | 'sameWordsAndTags'): MarkedWord[][] {
  const stretches = stretchesOf(readings);
  return readings.map((_, index) =>
    stretches.flatMap((stretch) =>
      stretch.readings[index].map(({ word, tag }) => ({ word, tag, marked: !stretch[agreement] })),
    ),
  );
}

function endsOf(words: TaggedWord[]): number[] {
  let end = 0;
  return words.map(({ word }) => (end += word.length));
}

/** Counts how far readings agree, in words of the first reading, and how often each difference comes. */
export class DifferenceTally {
  words = 0;
  sameWords = 0;
  sameWordsAndTags = 0;
  readonly #differences = new Map<string, Difference>();

  /** Counts one sentence, and says whether its readings agree throughout. Given a book's, it notes places too. */
  add(readings: TaggedWord[][]): boolean;
  add(readings: Token[][], sentence: Excerpt): boolean;
  add(readings: TaggedWord[][], sentence?: Excerpt): boolean {
    const stretches = stretchesOf(readings);
    let position = 0;
    for (const stretch of stretches) {
      const [first, next] = [position, position + stretch.readings[0].length];
      position = next;
      if (stretch.sameWords) this.sameWords += 1;
      if (stretch.sameWordsAndTags) this.sameWordsAndTags += 1;
      else this.#count(stretch, wordsAround(readings[0], first, next), sentence);
    }
    this.words += position;
    return stretches.every(({ sameWordsAndTags }) => sameWordsAndTags);
  }

  /** How many distinct differences there have been. */
  get kinds(): number {
    return this.#differences.size;
  }

  /** The most frequent first, each in the context where it first came. */
  commonest(count: number): Difference[] {
    return [...this.#differences.values()].sort((a, b) => b.count - a.count).slice(0, count);
  }

  #count(stretch: AlignedStretch<TaggedWord>, context: Context, sentence?: Excerpt): void {
    const readings = stretch.readings.map(bareWords);
    const key = JSON.stringify(readings);
    const difference = this.#differences.get(key) ?? {
      readings,
      count: 0,
      ...context,
      ...(sentence && { first: placeOf(stretch.readings[0] as Token[], sentence) }),
    };
    difference.count += 1;
    this.#differences.set(key, difference);
  }
}

/** Of the words of a sentence from `from` up to `to`. */
export function wordsAround(words: TaggedWord[], from: number, to: number): Context {
  return {
    before: textOf(words.slice(Math.max(0, from - CONTEXT_WORDS), from)),
    after: textOf(words.slice(to, to + CONTEXT_WORDS)),
  };
}

function placeOf(tokens: Token[], sentence: Excerpt): Difference['first'] {
  const site = { sentence: sentence.start, start: tokens[0].start, end: tokens[tokens.length - 1].end };
  const { start, end } = cutter(sentence)(site.start, site.end);
  return { site, span: { start, end } };
}

export function bareWords(words: TaggedWord[]): TaggedWord[] {
  return words.map(({ word, tag }) => ({ word, tag }));
}

/** For setting a reading against one in another tag set. */
export function withoutTags(tokens: Token[]): Token[] {
  return tokens.map((token) => ({ ...token, tag: '' }));
}

export function textOf(words: TaggedWord[]): string {
  return words.map(({ word }) => word).join('');
}
