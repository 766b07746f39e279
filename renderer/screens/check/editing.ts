// A sentence while the user checks it. The cursor is on one piece: a character, a number or a word in letters.
import { overlap } from '../../../main/contract/books.ts';
import type { CorrectedWord, SentenceReading } from '../../../main/contract/corrections.ts';
import { toggleCut as toggleCutOfDraft } from '../../shared/cutting/draft.ts';

export interface Editing {
  words: CorrectedWord[];
  cursor: number;
  /** What has been typed of the tag of the word under the cursor. */
  typed: string;
}

export function editingOf({ tokens }: SentenceReading): Editing {
  return { words: tokens.map(({ start, end, tag }) => ({ start, end, tag: tag || undefined })), cursor: 0, typed: '' };
}

export function wordUnderCursor({ pieces }: SentenceReading, { words, cursor }: Editing): number {
  return words.findIndex((word) => overlap(word, pieces[cursor]));
}

export function moveTo({ pieces }: SentenceReading, editing: Editing, cursor: number): Editing {
  return { ...editing, cursor: Math.max(0, Math.min(cursor, pieces.length - 1)), typed: '' };
}

/** To its last piece, where one press joins it to the next word. */
export function moveToWord(reading: SentenceReading, editing: Editing, index: number): Editing {
  const word = editing.words[Math.max(0, Math.min(index, editing.words.length - 1))];
  return moveTo(
    reading,
    editing,
    reading.pieces.findLastIndex((piece) => overlap(piece, word)),
  );
}

/** Splits or joins after the cursor. A new word has no tag, and one that comes back has its first tag again. */
export function toggleCut(reading: SentenceReading, editing: Editing): Editing {
  const [left, right] = [reading.pieces[editing.cursor], reading.pieces.at(editing.cursor + 1)];
  if (!right) return editing;
  const given = { ...reading, correctedWords: editingOf(reading).words };
  const { words } = toggleCutOfDraft({ reading: given, focus: left, words: editing.words }, left, right);
  return { ...editing, words, typed: '' };
}

export function retag(reading: SentenceReading, editing: Editing, tag: string): Editing {
  const index = wordUnderCursor(reading, editing);
  return { ...editing, words: editing.words.with(index, { ...editing.words[index], tag }), typed: '' };
}

/** In either case. The tag that was typed in full comes first. */
export function tagsStartingWith(typed: string, tags: string[]): string[] {
  const rank = (tag: string): number => (tag === typed ? 0 : tag.length);
  return tags.filter((tag) => tag.toLowerCase().startsWith(typed.toLowerCase())).sort((a, b) => rank(a) - rank(b));
}

/** A key that continues no tag begins another. */
export function typeTag(reading: SentenceReading, editing: Editing, key: string, tags: string[]): Editing {
  const typed = [editing.typed + key, key].find((each) => tagsStartingWith(each, tags).length > 0);
  return typed ? { ...retag(reading, editing, tagsStartingWith(typed, tags)[0]), typed } : editing;
}
