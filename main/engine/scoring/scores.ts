// Word-level matching: a word is right if its boundaries are, and for `pos` if its tag is too.
import type { SentenceTagger, TaggedWord } from '../tagging/tokens.ts';
import { boundaries } from '../text/sentences.ts';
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

const SENTENCES_AT_ONCE = 500;

const percent = (part: number, whole: number): number => Number(((100 * part) / whole).toFixed(2));

/** Each word under its place in the sentence, white space not counted. */
function byPlace(words: TaggedWord[]): Map<string, TaggedWord> {
  let end = 0;
  return new Map(words.map((word) => [`${end}:${(end += word.word.replace(/\s/gu, '').length)}`, word]));
}

/** `source` describes the corpus that the model was trained on. */
export function score(
  gold: TaggedWord[][],
  predicted: TaggedWord[][],
  source: { tags: string[]; vocabulary: Vocabulary },
): Scores {
  let [wanted, found, cut, tagged, unknown, unknownCut] = [0, 0, 0, 0, 0, 0];
  gold.forEach((words, i) => {
    const guesses = byPlace(predicted[i]);
    wanted += words.length;
    found += predicted[i].length;
    for (const [place, { word, tag }] of byPlace(words)) {
      const guess = guesses.get(place);
      if (guess) cut++;
      if (guess?.tag === tag) tagged++;
      if (!isOutOfVocabulary(viewOf(word).symbols, source.vocabulary)) continue;
      unknown++;
      if (guess) unknownCut++;
    }
  });
  const figures = (right: number): Figures => ({
    precision: percent(right, found),
    recall: percent(right, wanted),
    f1: percent(2 * right, found + wanted),
  });
  const sharesTags = gold.flat().filter(({ tag }) => tag && source.tags.includes(tag)).length > wanted / 2;
  return {
    cws: figures(cut),
    pos: sharesTags ? figures(tagged) : null,
    oovRecall: unknown > 0 ? percent(unknownCut, unknown) : null,
  };
}

/** Tags the gold's text as `segment` would, a sentence at a time, and yields the lines' results a part at a time. */
export async function* predict(gold: TaggedWord[][], tagger: SentenceTagger): AsyncGenerator<TaggedWord[][]> {
  for (let first = 0; first < gold.length; first += SENTENCES_AT_ONCE) {
    const texts = gold.slice(first, first + SENTENCES_AT_ONCE).map((words) => words.map(({ word }) => word).join(''));
    const lines = texts.map((text) => [...boundaries(text)].map((end, i, ends) => text.slice(ends[i - 1] ?? 0, end)));
    const taggings = await tagger.tag(lines.flat());
    yield lines.map(({ length }) => taggings.splice(0, length).flatMap(({ tokens }) => tokens));
  }
}
