// The passages of a book that may not be the work itself. They are only pointed out: the user leaves them out.
import { partOf, reported, type OnProgress } from '../progress.ts';
import { canBeFrontMatter, type Chapter } from './chapters.ts';
import { lettered, type Lettered } from './letters.ts';
import { rereadable } from './long-text.ts';
import { findNotes } from './notes.ts';
import type { Span } from './offsets.ts';
import { PASSAGE_KINDS, type PassageKind } from './passage-kinds.ts';
import { Repeats } from './repeats.ts';
import { byParagraph, type Sentence } from './sentences.ts';
import { covers } from './spans.ts';
import { watermarkSearchOf } from './watermarks.ts';

/** Of whole sentences. */
export interface FoundPassage extends Span {
  kind: PassageKind;
}

/** In the book's order. Passages of different kinds may overlap. A long book's sentences are asked for three times. */
export function findPassages(
  sentences: () => Iterable<Sentence>,
  chapters: Chapter[],
  onProgress?: OnProgress,
): FoundPassage[] {
  const [first, { end: length }] = [chapters[0], chapters[chapters.length - 1]];
  const frontEnd = first.number === 0 && chapters.length > 1 && canBeFrontMatter(first.end, length) ? first.end : 0;
  const all = rereadable(length, () => allLettered(sentences()));
  const watermarksIn = watermarkSearchOf(byParagraph(reported(all, length, partOf(onProgress, 0, 0.45))));

  const watermarks: Span[] = [];
  const repeats = new Repeats();
  const isText = ({ start }: Span): boolean => start >= (watermarks.at(-1)?.end ?? 0) || !covers(watermarks, start);
  /** Reading them finds the watermarks and the repeats too. */
  function* paragraphsOfText(): Generator<Lettered[]> {
    for (const paragraph of byParagraph(reported(all, length, partOf(onProgress, 0.45, 1)))) {
      for (const watermark of watermarksIn(paragraph)) watermarks.push(watermark);
      const text = paragraph.filter(isText);
      for (const sentence of text) if (sentence.start >= frontEnd) repeats.add(sentence);
      if (text.length > 0) yield text;
    }
  }
  const starts = new Set(chapters.filter(({ number }) => number > 0).map(({ start }) => start));
  const notes = findNotes(paragraphsOfText(), starts);

  let front: Span | undefined;
  // A preface quotes the work, so its copy counts as the later one.
  for (const sentence of reported(all, length, partOf(onProgress, 1, 1))) {
    if (sentence.start >= frontEnd) break;
    front = { start: (front ?? sentence).start, end: sentence.end };
    if (isText(sentence)) repeats.add(sentence);
  }

  const found: Record<PassageKind, Span[]> = {
    'front-matter': front ? [front] : [],
    watermark: watermarks,
    notes,
    repeat: repeats.spans,
  };
  return PASSAGE_KINDS.flatMap((kind) => found[kind].map(({ start, end }) => ({ kind, start, end }))).sort(
    (a, b) => a.start - b.start,
  );
}

function* allLettered(sentences: Iterable<Sentence>): Generator<Lettered> {
  for (const sentence of sentences) yield lettered(sentence);
}
