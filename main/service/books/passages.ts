// The passages that Jianjin points out in a book, whether the Library has it or only a file does.
import type { Passage } from '../../contract/books.ts';
import { bookNotices } from '../../engine/errors/books.ts';
import type { Wording } from '../../engine/errors/problem.ts';
import { opening } from '../../engine/text/characters.ts';
import type { Span } from '../../engine/text/offsets.ts';
import type { PassageKind } from '../../engine/text/passage-kinds.ts';
import { findPassages, type FoundPassage } from '../../engine/text/passages.ts';
import type { Sentence } from '../../engine/text/sentences.ts';
import { covers, mergeSpans, startingIn, subtractSpans } from '../../engine/text/spans.ts';
import type { Workspace } from '../../store/workspace.ts';
import { bookSentences } from './books.ts';
import { excludePassage, listChapters, listExclusions } from './outline.ts';

/** Passages of one kind that still count. */
export interface PassageNotice extends Wording {
  kind: PassageKind;
}

const OPENING_LENGTH = 60;
const EXAMPLE_LENGTH = 20;

/** The passages that Jianjin points out, and any others that the user has left out, in the book's order. */
export function listPassages(workspace: Workspace, bookId: number): Passage[] {
  const sentences = [...bookSentences(workspace, bookId)];
  const exclusions = listExclusions(workspace, bookId);
  const found = describePassages(findPassages(sentences, listChapters(workspace, bookId)), sentences, exclusions);
  const chosen = subtractSpans(exclusions, mergeSpans(found.filter(({ excluded }) => excluded)))
    .filter((span) => startingIn(sentences, span).length > 0)
    .map((span) => ({ ...span, kind: 'chosen' as const }));
  return [...found, ...describePassages(chosen, sentences, exclusions)].sort((a, b) => a.start - b.start);
}

export function excludeKinds(workspace: Workspace, bookId: number, kinds: readonly string[]): void {
  if (kinds.length === 0) return;
  const passages = listPassages(workspace, bookId).filter(({ kind, excluded }) => kinds.includes(kind) && !excluded);
  if (passages.length > 0) excludePassage(workspace, bookId, passages);
}

export function describePassages(
  passages: (FoundPassage | (Span & { kind: 'chosen' }))[],
  sentences: Sentence[],
  exclusions: Span[],
): Passage[] {
  return passages.map((passage) => {
    const own = startingIn(sentences, passage);
    const text = own.map((sentence) => sentence.text + sentence.spaceAfter).join('');
    // A banner's rule would fill the whole of it.
    const words = opening(text.replace(/^[^\p{L}\p{N}]{4,}(?=.)/u, ''), OPENING_LENGTH);
    const excluded = own.every(({ start }) => covers(exclusions, start));
    return { ...passage, opening: words.replace(/\s+/g, ' ').trim(), excluded };
  });
}

/** Nearly every book has front matter, if only its title, so that goes without saying. */
export function passageNotices(name: string, passages: Passage[]): PassageNotice[] {
  return (['watermark', 'notes', 'repeat'] as const).flatMap((kind) => {
    const counted = passages.filter((passage) => passage.kind === kind && !passage.excluded);
    if (counted.length === 0) return [];
    return { kind, ...bookNotices[kind](name, counted.length, opening(counted[0].opening, EXAMPLE_LENGTH)) };
  });
}
