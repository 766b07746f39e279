// Hard wraps: line breaks that a program put in at a fixed width, often in mid-word.
//
// A wrapped text gives itself away by its lines that stop on a Chinese character: nearly all are as wide as one
// another, and hardly any line is wider. Verse has even lines too, but with its punctuation in the same places.
import { commonest, tally } from '../tally.ts';
import { countCodePoints, countMatches } from './characters.ts';
import { looksNumbered, WEIGHT } from './headings.ts';
import type { Line } from './lines.ts';

/** Some programs wrap by characters and others by columns, where a Chinese character takes two. */
interface Width {
  characters: number;
  columns: number;
}

export interface Wrapping extends Width {
  /** The lead of a line that continues the one before. */
  lead: string;
  /** Where no indent or spacing shows a new paragraph: the junctions at which the text mostly starts one. */
  paragraphEnds: Set<string>;
}

const MIN_COLUMNS = 16;
/** Shares of the width. A wrapper stops short to keep a Latin word whole, and overruns to hang punctuation. */
const NEARLY_FULL = 0.85;
const FULL = 0.97;
const OVERLONG = 1.25;

const STOPS_ON_HAN = /\p{Script=Han}$/u;
const MAY_END_PARAGRAPH = /[。．.！？!?…：︰”’」』"）)—﹒︒﹗﹖﹂﹄]$/;
/** The end of a sentence, with the quotation mark that opens the next, if one does. */
const JUNCTION = /[。！？][”」]?(?:[“「]|(?=\p{L}))/gu;

/**
 * How the text that opens with these lines is hard-wrapped, or undefined if it is not.
 * `isPrinted` says that they are the lines of a printed page, of which only the width is in doubt.
 */
export function detectWrapping(sample: Line[], isPrinted = false): Wrapping | undefined {
  const open = sample
    .slice(0, -1)
    .flatMap((line, index) =>
      STOPS_ON_HAN.test(line.text.slice(-2)) && !isHeading(line)
        ? { line, next: sample[index + 1], ...widthOf(line) }
        : [],
    );
  const wide = open.filter(({ columns }) => columns >= MIN_COLUMNS);
  if (wide.length === 0) return undefined;

  const characters = commonest(wide.map((each) => each.characters));
  const columns = commonest(wide.map((each) => each.columns));
  const width = { characters: characters.value, columns: columns.value };
  const cut = open.filter(({ line }) => reaches(line, width, NEARLY_FULL) && !overruns(line, width));

  const looksWrapped =
    cut.length >= 0.6 * wide.length &&
    sample.filter((line) => overruns(line, width)).length <= cut.length / 5 &&
    !isVerse(cut.map(({ line }) => line));
  if (Math.max(characters.count, columns.count) < 2 || cut.length === 0 || !(isPrinted || looksWrapped))
    return undefined;
  const lead = commonest(cut.map(({ next }) => next.lead)).value;
  return { ...width, lead, paragraphEnds: paragraphEnds(sample, width, lead) };
}

/** The junctions that stand more often after a short line, with no other lead to show it, than inside a line. */
function paragraphEnds(sample: Line[], width: Width, lead: string): Set<string> {
  const votes = new Map<string, number>();
  sample.forEach((line, index) => {
    for (const [junction] of line.text.matchAll(JUNCTION)) tally(votes, junction, -1);
    const next = sample.at(index + 1);
    if (next?.lead === lead && !reaches(line, width, FULL)) tally(votes, junctionOf(line, next));
  });
  return new Set([...votes].flatMap(([junction, count]) => (junction && count > 1 ? junction : [])));
}

function junctionOf(line: Line, next: Line): string {
  const end = /[。！？][”」]?$/.exec(line.text.slice(-2))?.[0];
  return (end && (end + next.text[0]).match(JUNCTION)?.[0]) ?? '';
}

/** Whether the break between two lines is a hard wrap. */
export function continues(line: Line, next: Line, wrapping: Wrapping): boolean {
  if (next.lead !== wrapping.lead || next.level > 0 || overruns(line, wrapping)) return false;
  if (!MAY_END_PARAGRAPH.test(line.text)) return reaches(line, wrapping, isHeading(line) ? 1 : NEARLY_FULL);
  // The last line of a paragraph would end with a mark.
  const isTitle =
    isHeading(next) || (/^[^，。]*[\p{L}\p{N}]$/u.test(next.text) && !reaches(next, wrapping, NEARLY_FULL));
  return reaches(line, wrapping, FULL) && !isTitle && !wrapping.paragraphEnds.has(junctionOf(line, next));
}

/** Whether a hard wrap took the place of a space between two Latin words, rather than cutting through one. */
export function replacedSpace(line: Line, next: Line, wrapping: Wrapping): boolean {
  const betweenLatin = /\w[,.;:!?]?$/.test(line.text.slice(-2)) && /^\w/.test(next.text);
  return betweenLatin && (/\s$/.test(line.written) || !reaches(line, wrapping, 1));
}

function isHeading(line: Line): boolean {
  return line.level > 0 || looksNumbered(line.text, WEIGHT.sure);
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
