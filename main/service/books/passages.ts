// The passages that Jianjin points out in a book, whether the Library has it or only a file does.
import type { Passage } from '../../contract/books.ts';
import { bookNotices } from '../../engine/errors/books.ts';
import type { Wording } from '../../engine/errors/problem.ts';
import type { OnProgress } from '../../engine/progress.ts';
import { opening } from '../../engine/text/characters.ts';
import type { Span } from '../../engine/text/offsets.ts';
import type { PassageKind } from '../../engine/text/passage-kinds.ts';
import { findPassages, type FoundPassage } from '../../engine/text/passages.ts';
import type { Sentence } from '../../engine/text/sentences.ts';
import { mergeSpans, subtractSpans } from '../../engine/text/spans.ts';
import { selectSentences } from '../../store/books.ts';
import type { Workspace } from '../../store/workspace.ts';
import { findBook, WHOLE_BOOK } from './books.ts';
import { excludePassage, listChapters, listExclusions } from './outline.ts';

/** Passages of one kind that still count. */
export interface PassageNotice extends Wording {
  kind: PassageKind;
}

const OPENING_LENGTH = 60;
const EXAMPLE_LENGTH = 20;

/** The page asks again after each choice, and a book's sentences never change. */
let lastSearch: { key: string; found: FoundPassage[] } | undefined;

/** The passages that Jianjin points out, and any others that the user has left out, in the book's order. */
export function listPassages(workspace: Workspace, bookId: number, onProgress?: OnProgress): Passage[] {
  const sentencesIn = (span = WHOLE_BOOK): Iterable<Sentence> => selectSentences(workspace.reader, bookId, span);
  const chapters = listChapters(workspace, bookId);
  const key = JSON.stringify([findBook(workspace, bookId), chapters]);
  if (lastSearch?.key !== key) lastSearch = { key, found: findPassages(sentencesIn, chapters, onProgress) };
  const exclusions = listExclusions(workspace, bookId);
  const found = describePassages(lastSearch.found, sentencesIn, exclusions);
  const chosen = subtractSpans(exclusions, mergeSpans(found.filter(({ excluded }) => excluded)))
    .filter((span) => hasAny(sentencesIn(span)))
    .map((span) => ({ ...span, kind: 'chosen' as const }));
  return [...found, ...describePassages(chosen, sentencesIn, exclusions)].sort((a, b) => a.start - b.start);
}

function hasAny([first]: Iterable<Sentence>): boolean {
  return first !== undefined;
}

export function excludeKinds(workspace: Workspace, bookId: number, kinds: readonly string[]): void {
  if (kinds.length === 0) return;
  const passages = listPassages(workspace, bookId).filter(({ kind, excluded }) => kinds.includes(kind) && !excluded);
  if (passages.length > 0) excludePassage(workspace, bookId, passages);
}

/** `sentencesIn` gives those that start in a span, and no more of them are read than it takes. */
export function describePassages(
  passages: (FoundPassage | (Span & { kind: 'chosen' }))[],
  sentencesIn: (span: Span) => Iterable<Sentence>,
  exclusions: Span[],
): Passage[] {
  return passages.map((passage) => ({
    ...passage,
    opening: openingOf(sentencesIn(passage)),
    excluded: !subtractSpans([passage], exclusions).some((rest) => hasAny(sentencesIn(rest))),
  }));
}

function openingOf(sentences: Iterable<Sentence>): string {
  let [text, fromLetter] = ['', 0];
  for (const { text: own, spaceAfter } of sentences) {
    text += own + spaceAfter;
    fromLetter += (fromLetter > 0 ? own : own.replace(/^[^\p{L}\p{N}]+/u, '')).length;
    if (fromLetter >= 2 * OPENING_LENGTH) break;
  }
  // A banner's rule would fill the whole of it.
  const words = opening(text.replace(/^[^\p{L}\p{N}]{4,}(?=.)/u, ''), OPENING_LENGTH);
  return words.replace(/\s+/g, ' ').trim();
}

/** Nearly every book has front matter, if only its title, so that goes without saying. */
export function passageNotices(name: string, passages: Passage[]): PassageNotice[] {
  return (['watermark', 'notes', 'repeat'] as const).flatMap((kind) => {
    const counted = passages.filter((passage) => passage.kind === kind && !passage.excluded);
    if (counted.length === 0) return [];
    return { kind, ...bookNotices[kind](name, counted.length, opening(counted[0].opening, EXAMPLE_LENGTH)) };
  });
}
