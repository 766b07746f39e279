// A stretch of a sentence while the user re-cuts it.
import { overlap, type Span, type StringIndex } from '../../../main/contract/books.ts';
import type { Correction, CorrectedWord, SentenceReading } from '../../../main/contract/corrections.ts';

/** How many words on either side of the chosen ones can be changed with them. */
const NEIGHBOURS = 3;

export interface Draft {
  reading: SentenceReading;
  /** The words that the user chose, or was asked about. */
  focus: Span<StringIndex>;
  /** The words as they are to be. One without a tag is tagged by the model. */
  words: CorrectedWord[];
}

export const sameSpan = (a: Span<StringIndex>, b: Span<StringIndex>): boolean => a.start === b.start && a.end === b.end;

export function draftOf(reading: SentenceReading, focus: Span<StringIndex>): Draft {
  const { tokens, correctedWords } = reading;
  const first = tokens.findIndex((token) => overlap(token, focus));
  const last = tokens.findLastIndex((token) => overlap(token, focus));
  const words = tokens
    .slice(Math.max(0, first - NEIGHBOURS), last + 1 + NEIGHBOURS)
    .map(({ start, end }) => ({ start, end, tag: correctedWords.find((corrected) => corrected.start === start)?.tag }));
  return { reading, focus, words };
}

/** Joins the words that meet between two neighbouring pieces, or splits the word that holds both. */
export function toggleCut(draft: Draft, left: Span<StringIndex>, right: Span<StringIndex>): Draft {
  const [first, last] = [left, right].map((piece) => draft.words.findIndex((word) => overlap(word, piece)));
  const [{ start }, { end }] = [draft.words[first], draft.words[last]];
  const spans =
    first === last
      ? [
          { start, end: left.end },
          { start: right.start, end },
        ]
      : [{ start, end }];
  // A word that comes back gets back the tag that it was corrected to.
  const words = spans.map((span) => ({
    ...span,
    tag: draft.reading.correctedWords.find((corrected) => sameSpan(corrected, span))?.tag,
  }));
  return { ...draft, words: draft.words.toSpliced(first, last - first + 1, ...words) };
}

export function retag(draft: Draft, index: number, tag: string | undefined): Draft {
  return { ...draft, words: draft.words.with(index, { ...draft.words[index], tag }) };
}

function isChanged({ reading: { tokens, correctedWords } }: Draft, word: CorrectedWord): boolean {
  return (
    !tokens.some((token) => sameSpan(token, word)) ||
    word.tag !== correctedWords.find((corrected) => sameSpan(corrected, word))?.tag
  );
}

/** From the first changed word to the last. With none changed, the correction confirms the words in focus. */
export function correctionOf(draft: Draft): { correction: Correction; start: number; changed: boolean } {
  const changed = draft.words.some((word) => isChanged(draft, word));
  const belongs = (word: CorrectedWord): boolean => (changed ? isChanged(draft, word) : overlap(word, draft.focus));
  const words = draft.words.slice(draft.words.findIndex(belongs), draft.words.findLastIndex(belongs) + 1);
  const [{ start }] = words;
  const correctedWords = words.map((word) => ({ ...word, start: word.start - start, end: word.end - start }));
  return {
    correction: { text: draft.reading.text.slice(start, words[words.length - 1].end), correctedWords },
    start,
    changed,
  };
}

/** As in `渡口/n | 的`. */
export function spell({ text, correctedWords }: Correction): string {
  return correctedWords.map(({ start, end, tag }) => text.slice(start, end) + (tag ? `/${tag}` : '')).join(' | ');
}
