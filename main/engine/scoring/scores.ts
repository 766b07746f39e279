// Word-level matching: a word is right if its boundaries are, and for `pos` if its tag is too.
import { boundaries } from '../text/sentences.ts';
import { inCaseOf } from '../text/tag-names.ts';
import type { SentenceTagger, TaggedWord } from '../text/tokens.ts';
import { viewOf } from '../text/view.ts';
import { isOutOfVocabulary, type Vocabulary } from '../text/vocabulary.ts';

/** In percent. */
export interface Figures {
  precision: number;
  recall: number;
  f1: number;
}

export interface Scores {
  cws: Figures;
  /** Null unless the gold has tags, of the model's own tag set. */
  pos: Figures | null;
  /** The share of gold words missing from the source vocabulary that were cut right. Null if there are none. */
  oovRecall: number | null;
}

/** Numbers of words: in the gold, in the model's reading, and in both. */
export interface Tally {
  wanted: number;
  found: number;
  right: number;
}

/** Numbers of words in one sentence. */
export interface Matches {
  /** In the gold. */
  wanted: number;
  /** In the model's reading. */
  found: number;
  /** In both. */
  cut: number;
  /** In both, with the same tag. */
  tagged: number;
  /** In the gold, and missing from the source vocabulary. */
  unknown: number;
  unknownCut: number;
}

const NO_MATCHES: Matches = { wanted: 0, found: 0, cut: 0, tagged: 0, unknown: 0, unknownCut: 0 };
const SENTENCES_AT_ONCE = 500;
/** Between two words in letters, two numbers, or a word and its number. Not in 5 km or CD 4, which may be closed up. */
const RUN_BREAK =
  /(?<=\p{Script=Latin}\p{Nd}*)\n(?=\p{Script=Latin})|(?<=\p{Nd}|\p{Script=Latin}\p{Ll}|\p{Script=Latin}{4})\n(?=\p{Nd})/gu;

const percent = (part: number, whole: number): number => whole && Number(((100 * part) / whole).toFixed(2));

/** Each word under its span in the sentence, white space not counted. */
function bySpan(words: TaggedWord[]): Map<string, TaggedWord> {
  let end = 0;
  return new Map(words.map((word) => [`${end}:${(end += word.word.replace(/\s/gu, '').length)}`, word]));
}

export function countMatches(gold: TaggedWord[], predicted: TaggedWord[], vocabulary?: Vocabulary): Matches {
  const matches = { ...NO_MATCHES, wanted: gold.length, found: predicted.length };
  const guesses = bySpan(predicted);
  for (const [span, { word, tag }] of bySpan(gold)) {
    const guess = guesses.get(span);
    if (guess) matches.cut++;
    if (guess?.tag === tag) matches.tagged++;
    if (!vocabulary || !isOutOfVocabulary(viewOf(word).symbols, vocabulary)) continue;
    matches.unknown++;
    if (guess) matches.unknownCut++;
  }
  return matches;
}

export function talliesOf(sentences: Matches[]): Record<'cws' | 'pos', Tally[]> {
  const tallies = (right: 'cut' | 'tagged'): Tally[] =>
    sentences.map(({ wanted, found, [right]: count }) => ({ wanted, found, right: count }));
  return { cws: tallies('cut'), pos: tallies('tagged') };
}

/** Of the words with this tag alone. */
export function tallyOfTag(gold: TaggedWord[], predicted: TaggedWord[], tag: string): Tally {
  const [wanted, found] = [gold, predicted].map((words) =>
    [...bySpan(words)].flatMap(([span, word]) => (word.tag === tag ? span : [])),
  );
  return { wanted: wanted.length, found: found.length, right: wanted.filter((span) => found.includes(span)).length };
}

export function figuresOf({ wanted, found, right }: Tally): Figures {
  return { precision: percent(right, found), recall: percent(right, wanted), f1: percent(2 * right, found + wanted) };
}

/** Whether most of the gold's tags are among `tags`. */
export function sharesTags(gold: TaggedWord[][], tags: string[]): boolean {
  const words = gold.flat();
  return words.filter(({ tag }) => tag && tags.includes(tag)).length > words.length / 2;
}

export function scoresOf(sentences: Matches[], withTags: boolean): Scores {
  const total = (name: keyof Matches): number => sentences.reduce((sum, matches) => sum + matches[name], 0);
  const [wanted, found, unknown] = [total('wanted'), total('found'), total('unknown')];
  const figures = (right: number): Figures => figuresOf({ wanted, found, right });
  return {
    cws: figures(total('cut')),
    pos: withTags ? figures(total('tagged')) : null,
    oovRecall: unknown > 0 ? percent(total('unknownCut'), unknown) : null,
  };
}

/** `source` describes the corpus that the model was trained on. */
export function score(
  gold: TaggedWord[][],
  predicted: TaggedWord[][],
  source: { tags: string[]; vocabulary: Vocabulary },
): Scores {
  const wanted = inCaseOf(source.tags, gold);
  const sentences = wanted.map((words, i) => countMatches(words, predicted[i], source.vocabulary));
  return scoresOf(sentences, sharesTags(wanted, source.tags));
}

/** A corpus drops the text's spaces. Only those that it must have had come back, since each gives a boundary away. */
function textOf(words: TaggedWord[]): string {
  const spaced = words.map(({ word }) => word).join('\n');
  return spaced.replace(RUN_BREAK, ' ').replaceAll('\n', '');
}

/** Tags the gold's text as `segment` would, a sentence at a time, and yields the lines' results a part at a time. */
export async function* predict(gold: TaggedWord[][], tagger: SentenceTagger): AsyncGenerator<TaggedWord[][]> {
  for (let first = 0; first < gold.length; first += SENTENCES_AT_ONCE) {
    const texts = gold.slice(first, first + SENTENCES_AT_ONCE).map(textOf);
    const lines = texts.map((text) => [...boundaries(text)].map((end, i, ends) => text.slice(ends[i - 1] ?? 0, end)));
    const taggings = await tagger.tag(lines.flat());
    yield lines.map(({ length }) => taggings.splice(0, length).flatMap(({ tokens }) => tokens));
  }
}
