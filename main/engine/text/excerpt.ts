// Text taken from a book that remembers where each of its characters came from. Lines, paragraphs,
// sentences and words are all excerpts, cut from and joined to one another.
import { countCodePoints } from './characters.ts';
import type { Span, StringIndex } from './offsets.ts';

/**
 * Before `at` in an excerpt, `skipped` code points of the book were left out. Those that spell the character before
 * them, as an entity does, belong to its span.
 */
export type Gap = [at: StringIndex, skipped: number, spelling?: true];

export interface Excerpt extends Span {
  /** The book's text over the span, less the gaps: hard wraps and markup. */
  text: string;
  gaps: Gap[];
}

export type Cut = (from: StringIndex, to: StringIndex) => Excerpt;

/** Parts must be asked for in order, which keeps a whole book linear. */
export function cutter({ text, start, gaps }: Omit<Excerpt, 'end'>): Cut {
  let index = 0;
  let offset = start;
  let nextGap = 0;

  function advance(to: StringIndex, lastGapAt: StringIndex): Gap[] {
    const firstGap = nextGap;
    offset += countCodePoints(text, index, to);
    index = to;
    const isReached = ([at, , spelling]: Gap): boolean => at <= (spelling ? to : lastGapAt);
    while (nextGap < gaps.length && isReached(gaps[nextGap])) offset += gaps[nextGap++][1];
    return gaps.slice(firstGap, nextGap);
  }

  return (from, to) => {
    advance(from, from);
    const partStart = offset;
    const inside = advance(to, to - 1).map(([at, ...rest]): Gap => [at - from, ...rest]);
    return { text: text.slice(from, to), start: partStart, end: offset, gaps: inside };
  };
}

/** The shorter text that a stretch of the book spells. */
export function standingFor({ start, end }: Span, text: string): Excerpt {
  return { text, start, end, gaps: [[text.length, end - start - countCodePoints(text), true]] };
}

/** One excerpt from several in order; what lay between them becomes gaps. */
export function join(parts: Iterable<Excerpt>): Excerpt {
  const whole: Excerpt = { text: '', start: 0, end: 0, gaps: [] };
  for (const part of parts) {
    const { length } = whole.text;
    if (length === 0) whole.start = part.start;
    else if (part.start > whole.end) whole.gaps.push([length, part.start - whole.end]);
    for (const [at, ...rest] of part.gaps) whole.gaps.push([length + at, ...rest]);
    whole.text += part.text;
    whole.end = part.end;
  }
  return whole;
}
