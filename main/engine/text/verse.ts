// Finds verse and parallel prose by their metre, whether or not they are set on lines of their own.
import type { Span } from './offsets.ts';
import type { Sentence } from './sentences.ts';

const LINE = /^\p{Script=Han}{3,9}$/u;
/** It rules out most of prose at a glance. */
const TOO_LONG = /[一-鿿]{10}/;
const PAUSE = /[，,；;。．.！!？?]/u;
const QUOTES_AND_SPACE = /[“”‘’「」『』"'\s]/gu;
/** Prose falls into one couplet by chance, and seldom into two. */
const LEAST_LINES = 4;

interface VerseRun extends Span {
  /** Its lines that have a partner. */
  lines: number;
  /** Whether the last sentence had lines without one, as a lyric may. */
  strayed: boolean;
}

/** Runs of whole sentences, in order. Lyrics whose lines are nearly all uneven are missed. */
export function findVerse(sentences: Iterable<Pick<Sentence, 'start' | 'end' | 'text'>>): Span[] {
  const runs: VerseRun[] = [];
  let open: VerseRun | undefined;
  for (const { start, end, text } of sentences) {
    const lengths = lineLengths(text);
    if (lengths && isParallel(lengths)) {
      if (!open) runs.push((open = { start, end, lines: 0, strayed: false }));
      Object.assign(open, { end, lines: open.lines + lengths.length, strayed: false });
    } else if (lengths && open && !open.strayed) {
      Object.assign(open, { lines: open.lines - 1, strayed: true });
    } else open = undefined;
  }
  return runs.filter(({ lines }) => lines >= LEAST_LINES).map(({ start, end }) => ({ start, end }));
}

/** Undefined unless each clause could be a line. */
function lineLengths(text: string): number[] | undefined {
  if (TOO_LONG.test(text)) return undefined;
  const clauses = text.replace(QUOTES_AND_SPACE, '').split(PAUSE).filter(Boolean);
  return clauses.every((clause) => LINE.test(clause)) ? clauses.map((clause) => [...clause].length) : undefined;
}

/** As 7, 7 or 4, 6, 4, 6: its second half repeats its first. */
function isParallel(lengths: number[]): boolean {
  const half = lengths.length / 2;
  return half > 0 && Number.isInteger(half) && lengths.slice(half).every((length, at) => length === lengths[at]);
}
