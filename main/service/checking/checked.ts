// A checked sentence is a correction of the whole sentence, so later corrections revise it.
import { covers } from '../../engine/text/spans.ts';
import type { CorrectedWord, TaggedWord } from '../../engine/text/tokens.ts';
import { selectExclusions } from '../../store/books-outline.ts';
import { type Check, selectChecks } from '../../store/checks.ts';
import type { Workspace } from '../../store/workspace.ts';
import { handCorrectionsOf } from '../corrections/corrections.ts';

export interface CheckedSentence {
  /** Where it starts in its book. */
  start: number;
  text: string;
  /** They cover the text but for its white space. */
  words: TaggedWord[];
}

/** A book's checked sentences as gold, in order, outside the passages that are left out. */
export function checkedSentencesOf(workspace: Workspace, bookId: number): CheckedSentence[] {
  return checksInForce(workspace, bookId).map(({ start, text, correctedWords }) => ({
    start,
    text,
    words: spell(text, correctedWords),
  }));
}

/** With the words as they now stand. A later correction that leaves part of a sentence open has it checked again. */
export function checksInForce(workspace: Workspace, bookId: number): Check[] {
  const db = workspace.reader;
  const [checks, corrections, exclusions] = workspace.read(
    () => [selectChecks(db, bookId), handCorrectionsOf(workspace, bookId), selectExclusions(db, bookId)] as const,
  );
  return checks.flatMap((check) => {
    if (covers(exclusions, check.start)) return [];
    const correctedWords = revised(check, corrections.get(check.start) ?? []);
    return correctedWords ? { ...check, correctedWords } : [];
  });
}

function revised(
  { text, correctedWords: checked }: Pick<Check, 'text' | 'correctedWords'>,
  inForce: CorrectedWord[],
): CorrectedWord[] | undefined {
  const words = inForce.map(({ start, end, tag }) => ({
    start,
    end,
    tag: tag ?? checked.find((word) => word.start === start && word.end === end)?.tag,
  }));
  const isTagged = words.every(({ tag }) => tag) || !checked.some(({ tag }) => tag);
  return isTagged && coverAll(text, words) ? words : undefined;
}

/** Whether only white space lies outside these words, which are in order. */
export function coverAll(text: string, words: readonly CorrectedWord[]): boolean {
  const starts = [...words.map(({ start }) => start), text.length];
  return starts.every((start, at) => !text.slice(words[at - 1]?.end ?? 0, start).trim());
}

export function spell(text: string, words: CorrectedWord[]): TaggedWord[] {
  return words.map(({ start, end, tag = '' }) => ({ word: text.slice(start, end), tag }));
}

/** The same for the same cuts and tags. */
export function keyOfWords(words: CorrectedWord[]): string {
  return JSON.stringify(words.map(({ start, end, tag }) => [start, end, tag]));
}
