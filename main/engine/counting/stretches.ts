// The part of a tagged text that a question is about. Whatever counts or searches reads only its runs.
import { bisectLeft, bisectRight } from 'd3-array';
import { stopIfAbandoned } from '../abandonment.ts';
import type { Span } from '../text/offsets.ts';
import { overlapping } from '../text/spans.ts';
import type { TaggedWord } from '../text/tokens.ts';
import { type TaggedText, type WordRange, wordsIn, type WordType } from './tagged-text.ts';

/** Each run is words in a row within one sentence: all of it, unless the stretch is kept to parts of sentences. */
export interface Runs {
  from: Uint32Array;
  to: Uint32Array;
}

/** The sentences that start in a span. */
export interface TextStretch extends Span, WordRange {
  text: TaggedText;
  runs: Runs;
}

export interface TypeCount extends WordType {
  count: number;
}

const CONTEXT_WORDS = 12;

/** `within` keeps only the words that start in these spans, which are in order and don't overlap. */
export function stretchOf(text: TaggedText, { start, end }: Span, within?: Span[]): TextStretch {
  const [first, last] = [start, end].map((offset) => bisectLeft(text.sentenceStarts, offset));
  const { firstWords } = text;
  const sentences = { from: firstWords.subarray(first, last), to: firstWords.subarray(first + 1, last + 1) };
  const reach = { start, end: text.sentenceStarts[last] ?? Infinity };
  const runs = within ? runsWithin(text, sentences, overlapping(within, reach)) : sentences;
  return { text, start, end, from: firstWords[first], to: firstWords[last], runs };
}

/** The part whose sentences start in a span. */
export function narrowed<Stretch extends TextStretch>(stretch: Stretch, span: Span): Stretch {
  const start = Math.max(span.start, stretch.start);
  const part = stretchOf(stretch.text, { start, end: Math.max(start, Math.min(span.end, stretch.end)) });
  const { from, to } = stretch.runs;
  const [first, last] = [bisectLeft(from, part.from), bisectLeft(from, part.to)];
  return { ...stretch, ...part, runs: { from: from.subarray(first, last), to: to.subarray(first, last) } };
}

/** The run that holds a word that counts. */
export function runAround({ runs }: TextStretch, position: number): WordRange {
  const run = bisectRight(runs.from, position) - 1;
  return { from: runs.from[run], to: runs.to[run] };
}

/** The words on either side run on into other sentences, but never out of the stretch. */
export function contextOf(
  stretch: TextStretch,
  { from, to }: WordRange,
): Record<'left' | 'hit' | 'right', TaggedWord[]> {
  const { text } = stretch;
  return {
    left: wordsIn(text, { from: Math.max(stretch.from, from - CONTEXT_WORDS), to: from }),
    hit: wordsIn(text, { from, to }),
    right: wordsIn(text, { from: to, to: Math.min(stretch.to, to + CONTEXT_WORDS) }),
  };
}

const contentOf = new WeakMap<TaggedText, Uint8Array>();

/** Without punctuation. */
export function countWords({ text, runs }: TextStretch): number {
  const isWord = contentOf.get(text) ?? new Uint8Array(text.types.map(({ punctuation }) => (punctuation ? 0 : 1)));
  contentOf.set(text, isWord);
  stopIfAbandoned();
  const { typeIds } = text;
  let words = 0;
  for (let run = 0; run < runs.from.length; run++) {
    for (let at = runs.from[run], to = runs.to[run]; at < to; at++) words += isWord[typeIds[at]];
  }
  return words;
}

/** By type id. Given `counts`, it adds to them. */
export function countTypes(
  { text, runs }: TextStretch,
  counts: Uint32Array = new Uint32Array(text.types.length),
): Uint32Array {
  stopIfAbandoned();
  const { typeIds } = text;
  for (let run = 0; run < runs.from.length; run++) {
    for (let at = runs.from[run], to = runs.to[run]; at < to; at++) counts[typeIds[at]]++;
  }
  return counts;
}

/** The types that `count` has counted in the stretches, text by text. Punctuation is left out. */
export function listTypes<Stretch extends TextStretch>(
  stretches: Stretch[],
  count: (stretch: Stretch, counts: Uint32Array) => unknown = countTypes,
): TypeCount[] {
  const texts = new Map<TaggedText, Uint32Array>();
  for (const stretch of stretches) {
    const counts = texts.get(stretch.text) ?? new Uint32Array(stretch.text.types.length);
    texts.set(stretch.text, counts);
    count(stretch, counts);
  }
  const listed: TypeCount[] = [];
  for (const [{ types }, counts] of texts) {
    types.forEach(({ word, tag, simplified, punctuation }, id) => {
      if (counts[id] > 0 && !punctuation) listed.push({ word, tag, simplified, punctuation, count: counts[id] });
    });
  }
  return listed;
}

function runsWithin({ starts }: TaggedText, sentences: Runs, spans: Span[]): Runs {
  const from: number[] = [];
  const to: number[] = [];
  for (const span of spans) {
    const [first, last] = [bisectLeft(starts, span.start), bisectLeft(starts, span.end)];
    for (let at = bisectRight(sentences.to, first); first < last && sentences.from[at] < last; at++) {
      from.push(Math.max(first, sentences.from[at]));
      to.push(Math.min(last, sentences.to[at]));
    }
  }
  return { from: Uint32Array.from(from), to: Uint32Array.from(to) };
}
