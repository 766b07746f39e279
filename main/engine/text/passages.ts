// The passages of a book that may not be the work itself. They are only pointed out: the user leaves them out.
import { canBeFrontMatter, type Chapter } from './chapters.ts';
import { lettered, type Lettered } from './letters.ts';
import { findNotes } from './notes.ts';
import type { Span } from './offsets.ts';
import { PASSAGE_KINDS, type PassageKind } from './passage-kinds.ts';
import { findRepeats } from './repeats.ts';
import type { Sentence } from './sentences.ts';
import { covers } from './spans.ts';
import { findWatermarks } from './watermarks.ts';

/** Of whole sentences. */
export interface FoundPassage extends Span {
  kind: PassageKind;
}

/** In the book's order. Passages of different kinds may overlap. */
export function findPassages(all: Sentence[], chapters: Chapter[]): FoundPassage[] {
  const sentences = all.map(lettered);
  const [first] = chapters;
  const hasFront =
    first.number === 0 && chapters.length > 1 && canBeFrontMatter(first.end, chapters[chapters.length - 1].end);
  const front = hasFront ? sentences.filter(({ start }) => start < first.end) : [];
  const watermarks = findWatermarks(byParagraph(sentences));
  const isText = ({ start }: Span): boolean => !covers(watermarks, start);
  const starts = new Set(chapters.filter(({ number }) => number > 0).map(({ start }) => start));

  const found: Record<PassageKind, Span[]> = {
    'front-matter': front.slice(-1).map(({ end }) => ({ start: front[0].start, end })),
    watermark: watermarks,
    notes: findNotes(byParagraph(sentences.filter(isText)), starts),
    // A preface quotes the work, so its copy counts as the later one.
    repeat: findRepeats([...sentences.slice(front.length), ...front].filter(isText)),
  };
  return PASSAGE_KINDS.flatMap((kind) => found[kind].map(({ start, end }) => ({ kind, start, end }))).sort(
    (a, b) => a.start - b.start,
  );
}

function byParagraph(sentences: Lettered[]): Lettered[][] {
  const paragraphs: Lettered[][] = [];
  sentences.forEach((sentence, at) => {
    if (at === 0 || sentences[at - 1].paragraph !== sentence.paragraph) paragraphs.push([]);
    paragraphs[paragraphs.length - 1].push(sentence);
  });
  return paragraphs;
}
