// Text taken from a book that remembers where each of its characters came from. Lines, paragraphs,
// sentences and words are all excerpts, cut from and joined to one another.
import { countCodePoints } from './characters.ts';
import type { Span, StringIndex } from './offsets.ts';

/** Before `at` in an excerpt, `skipped` code points of the book were left out. */
export type Gap = [at: StringIndex, skipped: number];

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
    while (nextGap < gaps.length && gaps[nextGap][0] <= lastGapAt) offset += gaps[nextGap++][1];
    return gaps.slice(firstGap, nextGap);
  }

  return (from, to) => {
    advance(from, from);
    const partStart = offset;
    const inside = advance(to, to - 1).map(([at, skipped]): Gap => [at - from, skipped]);
    return { text: text.slice(from, to), start: partStart, end: offset, gaps: inside };
  };
}

/** One excerpt from several in order; what lay between them becomes gaps. */
export function join(parts: Iterable<Excerpt>): Excerpt {
  const whole: Excerpt = { text: '', start: 0, end: 0, gaps: [] };
  for (const part of parts) {
    const { length } = whole.text;
    if (length === 0) whole.start = part.start;
    else if (part.start > whole.end) whole.gaps.push([length, part.start - whole.end]);
    for (const [at, skipped] of part.gaps) whole.gaps.push([length + at, skipped]);
    whole.text += part.text;
    whole.end = part.end;
  }
  return whole;
}
