// What a text is like, in a few numbers. Lengths leave out punctuation.
import { endsClause } from '../counting/clauses.ts';
import { listTypes, type TextStretch } from '../counting/stretches.ts';
import { sentenceStartAt, type TaggedText, type WordType } from '../counting/tagged-text.ts';
import type { Vocabulary } from '../counting/vocabulary.ts';
import { tally } from '../tally.ts';
import { countCodePoints } from '../text/characters.ts';
import { mattr, mtld } from './diversity.ts';
import { BREAK } from './ngrams.ts';
import { Numbering } from './numbering.ts';

export interface Spread {
  mean: number;
  /** With n − 1, so one length has none. */
  deviation?: number;
}

export interface Lengths {
  count: number;
  words: Spread;
  characters: Spread;
}

export interface Profile {
  characters: number;
  /** Different words. */
  types: number;
  sentences: Lengths;
  clauses: Lengths;
  wordLength: Spread;
  /** How many words have 1, 2, 3, and 4 or more characters. */
  wordsByLength: number[];
  mattr?: number;
  mtld?: number;
  /** How many words are in each class of Universal Dependencies. */
  classes: Record<string, number>;
}

const LONG_WORD = 4;
/** In the place of a word's length. */
const CLAUSE_END = -1;

/** The stretches must have a word. */
export function profileOf(stretches: TextStretch[], vocabulary: Vocabulary, window: number): Profile {
  const [lengths, wordsByLength] = [new Moments(), new Array<number>(LONG_WORD).fill(0)];
  const classes = new Map<string, number>();
  const types = listTypes(stretches);
  for (const { word, tag, count } of types) {
    const length = countCodePoints(word);
    lengths.add(length, count);
    wordsByLength[Math.min(length, LONG_WORD) - 1] += count;
    tally(classes, vocabulary.uposOf(tag), count);
  }
  const numbering = new Numbering((type) => [{ key: vocabulary.formOf(type), written: type.word }]);
  const words = withoutBreaks(numbering.sequenceOf(stretches));
  return {
    characters: lengths.sum,
    types: new Set(types.map((type) => vocabulary.formOf(type))).size,
    ...measureSentences(stretches),
    wordLength: lengths.spread(),
    wordsByLength,
    mattr: mattr(words, numbering.entries.length, window),
    mtld: mtld(words, numbering.entries.length),
    classes: Object.fromEntries(classes),
  };
}

function withoutBreaks(items: Int32Array): Int32Array {
  let length = 0;
  for (let at = 0; at < items.length; at++) if (items[at] !== BREAK) items[length++] = items[at];
  return items.subarray(0, length);
}

/** A sentence is those of its words that count, even if they are in several runs. A clause also ends with its run. */
function measureSentences(stretches: TextStretch[]): Pick<Profile, 'sentences' | 'clauses'> {
  const [sentences, clauses] = [new Ruler(), new Ruler()];
  const lengthsOf = new Map<TaggedText, Int32Array>();
  for (const { text, runs } of stretches) {
    const lengths = lengthsOf.get(text) ?? Int32Array.from(text.types, lengthOf);
    lengthsOf.set(text, lengths);
    for (let run = 0, last = -1; run < runs.from.length; run++) {
      const sentence = sentenceStartAt(text, runs.from[run]);
      if (sentence !== last) sentences.end();
      last = sentence;
      for (let at = runs.from[run]; at < runs.to[run]; at++) {
        const length = lengths[text.typeIds[at]];
        if (length === CLAUSE_END) clauses.end();
        if (length <= 0) continue;
        sentences.add(length);
        clauses.add(length);
      }
      clauses.end();
    }
  }
  return { sentences: sentences.finish(), clauses: clauses.finish() };
}

function lengthOf({ word, punctuation }: WordType): number {
  return punctuation ? (endsClause(word) ? CLAUSE_END : 0) : countCodePoints(word);
}

/** Measures one sentence or clause after another. One without words is none. */
class Ruler {
  readonly #allWords = new Moments();
  readonly #allCharacters = new Moments();
  #words = 0;
  #characters = 0;

  add(characters: number): void {
    this.#words++;
    this.#characters += characters;
  }

  end(): void {
    if (this.#words === 0) return;
    this.#allWords.add(this.#words);
    this.#allCharacters.add(this.#characters);
    this.#words = this.#characters = 0;
  }

  finish(): Lengths {
    this.end();
    return { count: this.#allWords.count, words: this.#allWords.spread(), characters: this.#allCharacters.spread() };
  }
}

/** Of whole numbers, whose sums are exact. */
class Moments {
  count = 0;
  sum = 0;
  #squares = 0;

  add(value: number, times = 1): void {
    this.count += times;
    this.sum += value * times;
    this.#squares += value * value * times;
  }

  spread(): Spread {
    const mean = this.sum / this.count;
    const variance = (this.#squares - this.sum * mean) / (this.count - 1);
    return { mean, deviation: this.count > 1 ? Math.sqrt(variance) : undefined };
  }
}
