// Text for `jianjin train --distil`. A teacher is some fifty times as slow as its student, so it may label only the
// sentences of which the student is least sure.
import { tagInBatches } from '../../engine/tagging/stream.ts';
import { commonest } from '../../engine/tally.ts';
import type { CorrectedWord, SentenceTagger, Token } from '../../engine/text/tokens.ts';
import { isProperNoun } from '../../engine/text/upos.ts';
import type { RawSentence } from './raw-text.ts';

export interface Lesson {
  text: string;
  /** The teacher must keep these. */
  names?: CorrectedWord[];
}

/** Added to a sentence's length, so that scraps don't come first. */
const SHORTEST = 10;
/** A mention is a name wherever it stands, if the student reads it as one in this share of its occurrences. */
const NAME_SHARE = 0.3;

async function* tokensOf(lessons: Lesson[], tagger: SentenceTagger): AsyncGenerator<Token[]> {
  const numbered = lessons.map(({ text }, start) => ({ text, start }));
  const names = new Map(lessons.map(({ names = [] }, start) => [start, names]));
  for await (const { taggings } of tagInBatches(numbered, tagger, names)) yield* taggings.map(({ tokens }) => tokens);
}

/** The sentences with the most errors to expect for their length, up to so many characters. */
export async function hardestLessons(
  sentences: RawSentence[],
  student: SentenceTagger,
  characters: number,
): Promise<Lesson[]> {
  const doubts: number[] = [];
  const readings = new Map<string, string[]>();
  for await (const tokens of tokensOf(sentences, student)) {
    const { text, mentions } = sentences[doubts.length];
    doubts.push(tokens.reduce((sum, { confidence }) => sum + 1 - confidence, 0) / (text.length + SHORTEST));
    for (const { start, end } of mentions) {
      const tags = readings.get(text.slice(start, end)) ?? [];
      readings.set(text.slice(start, end), tags);
      tags.push(tokens.find((token) => token.start === start && token.end === end)?.tag ?? '');
    }
  }
  const nameTags = new Map<string, string>();
  for (const [mention, tags] of readings) {
    const proper = tags.filter(isProperNoun);
    if (tags.length > 2 && proper.length >= NAME_SHARE * tags.length) nameTags.set(mention, commonest(proper).value);
  }
  let left = characters;
  return [...sentences.keys()]
    .sort((a, b) => doubts[b] - doubts[a])
    .filter((index) => (left -= sentences[index].text.length) >= 0)
    .map((index) => {
      const { text, mentions } = sentences[index];
      const tagged = mentions.map((span) => ({ ...span, tag: nameTags.get(text.slice(span.start, span.end)) }));
      return { text, names: tagged.filter(({ tag }) => tag) };
    });
}

/** Lines of `word_TAG`. */
export async function* labelLessons(lessons: Lesson[], teacher: SentenceTagger): AsyncGenerator<string> {
  for await (const tokens of tokensOf(lessons, teacher))
    yield `${tokens.map(({ word, tag }) => `${word}_${tag}`).join(' ')}\n`;
}
