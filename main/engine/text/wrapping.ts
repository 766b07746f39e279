// Hard wraps: line breaks that a program put in at a fixed width, often in mid-word.
//
// A wrapped text gives itself away by its lines that stop on a Chinese character: nearly all are as wide as one
// another, and hardly any line is wider. Verse has even lines too, but with its punctuation in the same places.
import { commonest } from '../tally.ts';
import { countCodePoints, countMatches } from './characters.ts';
import { numberedHeading } from './headings.ts';
import type { Line } from './lines.ts';

/** Some programs wrap by characters and others by columns, where a Chinese character takes two. */
interface Width {
  characters: number;
  columns: number;
}

export interface Wrapping extends Width {
  /** The lead of a line that continues the one before. */
  lead: string;
}

const SAMPLE_LINES = 20_000;
const MIN_COLUMNS = 16;
/** Shares of the width. A wrapper stops short to keep a Latin word whole, and overruns to hang punctuation. */
const NEARLY_FULL = 0.85;
const FULL = 0.97;
const OVERLONG = 1.25;

const STOPS_ON_HAN = /\p{Script=Han}$/u;
const MAY_END_PARAGRAPH = /[。．.！？!?…：︰”’」』"）)—]$/;

/** How the text is hard-wrapped, or undefined if it is not. */
export function detectWrapping(lines: Iterable<Line>): Wrapping | undefined {
  const sample: Line[] = [];
  for (const line of lines) if (sample.push(line) === SAMPLE_LINES) break;
  const open = sample
    .slice(0, -1)
    .map((line, index) => ({ line, next: sample[index + 1], ...widthOf(line) }))
    .filter(({ line }) => STOPS_ON_HAN.test(line.text.slice(-2)) && !isHeading(line));
  const wide = open.filter(({ columns }) => columns >= MIN_COLUMNS);
  if (wide.length === 0) return undefined;

  const characters = commonest(wide.map((each) => each.characters));
  const columns = commonest(wide.map((each) => each.columns));
  const width = { characters: characters.value, columns: columns.value };
  const cut = open.filter(({ line }) => reaches(line, width, NEARLY_FULL) && !overruns(line, width));
  const overlong = sample.filter((line) => overruns(line, width));

  const isWrapped =
    Math.max(characters.count, columns.count) >= 2 &&
    cut.length >= 0.6 * wide.length &&
    overlong.length <= cut.length / 5 &&
    !isVerse(cut.map(({ line }) => line));
  return isWrapped ? { ...width, lead: commonest(cut.map(({ next }) => next.lead)).value } : undefined;
}

/** Whether the break between two lines is a hard wrap. */
export function continues(line: Line, next: Line, wrapping: Wrapping): boolean {
  if (next.lead !== wrapping.lead || next.level > 0 || overruns(line, wrapping)) return false;
  if (MAY_END_PARAGRAPH.test(line.text)) return reaches(line, wrapping, FULL) && !isHeading(next);
  return reaches(line, wrapping, isHeading(line) ? 1 : NEARLY_FULL);
}

/** Whether a hard wrap took the place of a space between two Latin words, rather than cutting through one. */
export function replacedSpace(line: Line, next: Line, wrapping: Wrapping): boolean {
  const betweenLatin = /\w[,.;:!?]?$/.test(line.text.slice(-2)) && /^\w/.test(next.text);
  return betweenLatin && (/\s$/.test(line.written) || !reaches(line, wrapping, 1));
}

function isHeading(line: Line): boolean {
  return line.level > 0 || numberedHeading(line.text) !== undefined;
}

/** Verse and lists repeat one pattern of punctuation, and never run 16 characters without any. */
function isVerse(lines: Line[]): boolean {
  const shape = commonest(lines.map((line) => line.text.replace(/[\p{L}\p{N}]/gu, 'x').replace(/[^x]/gu, '.')));
  return shape.count > lines.length / 2 && !shape.value.includes('x'.repeat(16));
}

function widthOf({ written }: Line): Width {
  const text = written.trimEnd();
  const characters = countCodePoints(text);
  return { characters, columns: 2 * characters - countMatches(text, /[\t -~]/g) };
}

function reaches(line: Line, width: Width, share: number): boolean {
  const { characters, columns } = widthOf(line);
  return characters >= share * width.characters || columns >= share * width.columns;
}

function overruns(line: Line, width: Width): boolean {
  const { characters, columns } = widthOf(line);
  return characters > OVERLONG * width.characters && columns > OVERLONG * width.columns;
}
