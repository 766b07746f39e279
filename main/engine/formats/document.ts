// What the writers write: a book's sentences, tagged a batch at a time, each knowing its place.
import { inBatches, overlapping, tagBatch } from '../tagging/stream.ts';
import type { Chapter } from '../text/chapters.ts';
import { cutter } from '../text/excerpt.ts';
import type { BookOffset, Span } from '../text/offsets.ts';
import type { Sentence } from '../text/sentences.ts';
import type { TagSet } from '../text/tag-set.ts';
import type { CorrectedWord, SentenceTagger, TaggedWord, Tagging, Token } from '../text/tokens.ts';
import type { Details } from './metadata.ts';
import type { Provenance } from './provenance.ts';

export interface Document {
  /** Of ASCII letters, digits and underscores, and different for each file of a batch. */
  id: string;
  name: string;
  details: Details;
  provenance: Provenance;
  /** The word classes of a taught standard's tags. */
  upos?: TagSet['upos'];
  sentences: AsyncIterable<TaggedSentence>;
}

/** Its span counts code points of the book's text. */
export interface BookWord extends TaggedWord, Span {
  confidence: number;
  /** The white space before the next word, or a newline at the end of a paragraph. */
  spaceAfter: string;
}

export interface LocatedSentence extends Sentence {
  /** From 1 in each document. */
  number: number;
  chapter: Chapter;
  opensChapter: boolean;
  opensParagraph: boolean;
  closesParagraph: boolean;
  closesChapter: boolean;
}

export interface TaggedSentence extends LocatedSentence {
  words: BookWord[];
}

/** Has a tagger's readings of some of a book's sentences, and keeps those of others. */
export interface TaggingMemory {
  known(sentences: Sentence[]): (Token[] | undefined)[];
  add(sentences: Sentence[], taggings: Pick<Tagging, 'tokens'>[]): void;
}

/** Places are judged among the sentences given, so that an exclusion leaves no paragraph or chapter open. */
export function* locateSentences(sentences: Iterable<Sentence>, chapters: Chapter[]): Generator<LocatedSentence> {
  let index = 0;
  let last: LocatedSentence | undefined;
  for (const sentence of sentences) {
    while (sentence.start >= chapters[index].end) index++;
    const chapter = chapters[index];
    const opensChapter = chapter !== last?.chapter;
    const opensParagraph = opensChapter || sentence.paragraph !== last?.paragraph;
    if (last) yield Object.assign(last, { closesParagraph: opensParagraph, closesChapter: opensChapter });
    const number = (last?.number ?? 0) + 1;
    const place = { number, chapter, opensChapter, opensParagraph, closesParagraph: true, closesChapter: true };
    // Spreading would take several times as long.
    last = Object.assign({}, sentence, place);
  }
  if (last) yield last;
}

/** `onBatch` hears how far into the book the work has come, and may throw to stop it. */
export async function* tagSentences(
  sentences: Iterable<LocatedSentence>,
  tagger: SentenceTagger,
  correctedWords: ReadonlyMap<number, CorrectedWord[]>,
  onBatch: (offset: BookOffset) => void,
  memory?: TaggingMemory,
): AsyncGenerator<TaggedSentence> {
  const batches = overlapping(inBatches(sentences, tagger.batchCharacters), async (batch) => {
    const known = memory?.known(batch) ?? [];
    const missing = batch.filter((_, at) => !known[at]);
    const taggings = missing.length > 0 ? await tagBatch(missing, tagger, correctedWords) : [];
    if (missing.length > 0) memory?.add(missing, taggings);
    let next = 0;
    return { batch, tokens: batch.map((_, at) => known[at] ?? taggings[next++].tokens) };
  });
  for await (const { batch, tokens } of batches) {
    onBatch(batch[batch.length - 1].end);
    for (const [at, sentence] of batch.entries()) {
      const spaceAfter = sentence.closesParagraph ? '\n' : sentence.spaceAfter;
      yield Object.assign({}, sentence, { words: wordsOf({ ...sentence, spaceAfter }, tokens[at]) });
    }
  }
}

/** A sentence's tokens with their places in the book. */
export function wordsOf(sentence: Sentence, tokens: Token[]): BookWord[] {
  const cut = cutter(sentence);
  return tokens.map((token, at) => {
    const { text: word, start, end } = cut(token.start, token.end);
    const next = tokens.at(at + 1);
    const spaceAfter = next ? sentence.text.slice(token.end, next.start) : sentence.spaceAfter;
    // From single precision, which is what an index keeps.
    const confidence = Math.round(Math.fround(token.confidence) * 1e4) / 1e4;
    return { word, tag: token.tag, start, end, confidence, spaceAfter };
  });
}

/** For the formats that can't hold a space in a word. One gets there only as the base of a combining mark. */
export function unspaced(word: string): string {
  return word.replace(/\s/g, '');
}
