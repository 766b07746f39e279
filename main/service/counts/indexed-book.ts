// One book's index with its sentences, for work that reads every word as columns and then looks closely at a few.
import { bisectLeft, bisectRight } from 'd3-array';
import type { Choice } from '../../contract/calls/parts.ts';
import { stopIfAbandoned } from '../../engine/abandonment.ts';
import {
  sentenceStartAt,
  type TaggedText,
  withConfidences,
  type WordRange,
  wordsAsWritten,
  wordsIn,
} from '../../engine/counting/tagged-text.ts';
import type { BookOffset } from '../../engine/text/offsets.ts';
import type { Token } from '../../engine/text/tokens.ts';
import { prepareSentenceText } from '../../store/sentence-texts.ts';
import { selectConfidences } from '../../store/word-blocks.ts';
import type { Workspace } from '../../store/workspace.ts';
import { type BookStretch, stretchesOf } from './corpus.ts';
import { requireIndex } from './indexing.ts';
import { loadTaggedText } from './tagged-texts.ts';

export interface ReadSentence extends WordRange {
  start: BookOffset;
  text: string;
  tokens: Token[];
}

/** The index must be current. For one transaction. */
export class IndexedBook {
  readonly text: TaggedText;
  /** Less the excluded passages. Each run is a sentence. */
  readonly stretches: BookStretch[];
  /** By position, two for each word: with its tag, and of its cut alone. */
  readonly confidences: Float32Array;
  readonly #textOf: (start: BookOffset) => string | undefined;
  #last?: ReadSentence;

  constructor(workspace: Workspace, bookId: number, { model, domain }: Choice) {
    const index = requireIndex(workspace, bookId, { model, domain });
    this.text = loadTaggedText(workspace, index);
    this.stretches = stretchesOf(workspace, { model, domain, text: { bookId }, eitherScript: false });
    this.confidences = selectConfidences(workspace.reader, index, this.text.typeIds.length);
    this.#textOf = prepareSentenceText(workspace.reader, bookId);
  }

  sentenceStarting(start: BookOffset): ReadSentence {
    return this.#sentence(bisectLeft(this.text.sentenceStarts, start));
  }

  sentenceAround(position: number): ReadSentence {
    return this.#sentence(bisectRight(this.text.firstWords, position) - 1);
  }

  /** Of some words in one sentence. */
  tokensIn({ from, to }: WordRange): Token[] {
    const sentence = this.sentenceAround(from);
    return sentence.tokens.slice(from - sentence.from, to - sentence.from);
  }

  /** Of a word that doesn't open its sentence. */
  followsSpace(position: number): boolean {
    if (!/\s/.test(this.#textOf(sentenceStartAt(this.text, position)) as string)) return false;
    const [before, word] = this.tokensIn({ from: position - 1, to: position + 1 });
    return word.start > before.end;
  }

  #sentence(number: number): ReadSentence {
    const { sentenceStarts, firstWords } = this.text;
    const [start, from, to] = [sentenceStarts[number], firstWords[number], firstWords[number + 1]];
    if (this.#last?.start === start) return this.#last;
    stopIfAbandoned();
    const text = this.#textOf(start) as string;
    const words = wordsAsWritten(text, wordsIn(this.text, { from, to }));
    const tokens = withConfidences(words, this.confidences.subarray(2 * from, 2 * to));
    return (this.#last = { start, from, to, text, tokens });
  }
}
