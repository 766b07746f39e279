// A sentence while the user checks it. The cursor is on one piece: a character, a number or a word in letters.
import { overlap, type Span, type StringIndex } from '../../../main/contract/books.ts';
import type { CorrectedWord, SentenceReading } from '../../../main/contract/corrections.ts';

export interface Editing {
  words: CorrectedWord[];
  cursor: number;
  /** What has been typed of the tag of the word under the cursor. */
  typed: string;
}

type Reading = Pick<SentenceReading, 'pieces' | 'tokens'>;

export function editingOf({ tokens }: Reading): Editing {
  return { words: tokens.map(({ start, end, tag }) => ({ start, end, tag: tag || undefined })), cursor: 0, typed: '' };
}

export function wordUnderCursor({ pieces }: Reading, { words, cursor }: Editing): number {
  return words.findIndex((word) => overlap(word, pieces[cursor]));
}

export function moveTo({ pieces }: Reading, editing: Editing, cursor: number): Editing {
  return { ...editing, cursor: Math.max(0, Math.min(cursor, pieces.length - 1)), typed: '' };
}

/** To its last piece, where one press joins it to the next word. */
export function moveToWord(reading: Reading, editing: Editing, index: number): Editing {
  const word = editing.words[Math.max(0, Math.min(index, editing.words.length - 1))];
  return moveTo(
    reading,
    editing,
    reading.pieces.findLastIndex((piece) => overlap(piece, word)),
  );
}

/** Splits or joins after the cursor. A new word has no tag, and one that comes back has its first tag again. */
export function toggleCut(reading: Reading, editing: Editing): Editing {
  const [left, right] = [reading.pieces[editing.cursor], reading.pieces.at(editing.cursor + 1)];
  if (!right) return editing;
  const [first, last] = [left, right].map((piece) => editing.words.findIndex((word) => overlap(word, piece)));
  const [{ start }, { end }] = [editing.words[first], editing.words[last]];
  const spans: Span<StringIndex>[] =
    first === last
      ? [
          { start, end: left.end },
          { start: right.start, end },
        ]
      : [{ start, end }];
  const original = editingOf(reading).words;
  const words = spans.map(
    (span) => original.find((word) => word.start === span.start && word.end === span.end) ?? span,
  );
  return { ...editing, words: editing.words.toSpliced(first, last - first + 1, ...words), typed: '' };
}

export function retag(reading: Reading, editing: Editing, tag: string): Editing {
  const index = wordUnderCursor(reading, editing);
  return { ...editing, words: editing.words.with(index, { ...editing.words[index], tag }), typed: '' };
}

/** In either case. The tag that was typed in full comes first. */
export function tagsStartingWith(typed: string, tags: string[]): string[] {
  const rank = (tag: string): number => (tag === typed ? 0 : tag.length);
  return tags.filter((tag) => tag.toLowerCase().startsWith(typed.toLowerCase())).sort((a, b) => rank(a) - rank(b));
}

/** A key that continues no tag begins another. */
export function typeTag(reading: Reading, editing: Editing, key: string, tags: string[]): Editing {
  const typed = [editing.typed + key, key].find((each) => tagsStartingWith(each, tags).length > 0);
  return typed ? { ...retag(reading, editing, tagsStartingWith(typed, tags)[0]), typed } : editing;
}
