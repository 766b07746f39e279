import { countCodePoints } from './characters.ts';
import { cutter, join, standingFor, type Excerpt } from './excerpt.ts';
import { graphemeStart, skipSpace, trimmedLength } from './graphemes.ts';
import { matchesIn, windowsOf, type LongText } from './long-text.ts';
import { asPrinted, hasMarkup, headingLevel, SYNTAX, textRanges, type Markup } from './markup.ts';
import type { CorrectedWord } from './tokens.ts';

/** A sentence of a corpus, with its words. */
export interface GivenSentence extends Excerpt {
  paragraph: number;
  spaceAfter: string;
  words: CorrectedWord[];
}

/** A book's text as its file gave it. */
export interface Source {
  text: LongText;
  markup: Markup;
  /** The lines that the file itself marks as headings: from a line's UTF-16 index to its level, 1 the highest. */
  headings: Map<number, number>;
  /** If the file is a corpus. Each line of the text is then a paragraph. */
  given?: GivenSentence[];
}

/** A line that has text, trimmed and without markup. */
export interface Line extends Excerpt {
  /** The line as written, by which a hard wrap is measured. */
  written: string;
  /** What sets it off from the line before: a newline for each line break, then its indent. */
  lead: string;
  /** Its level if the file marks it as a heading, else 0. */
  level: number;
}

/** In UTF-16 units. A longer paragraph is parted, so that memory stays bounded. */
export const MAX_PARAGRAPH_LENGTH = 4_000_000;
/** Where such a line is parted: after a sentence, else at a space. */
const PARTING = /^.+[。！？][”」]?(?=[\p{L}“「])|^.+\s/su;
const PARTING_SOUGHT = 10_000;

export function* linesOf({ text, markup, headings }: Source): Generator<Line> {
  let [index, start, breaks] = [0, 0, 0];
  for (const [written, lineBreak] of writtenLines(text, SYNTAX[markup].lineBreak)) {
    const end = start + countCodePoints(written);
    const whole = withoutMarkup({ text: written, start, end, gaps: [] }, markup);
    const indent = skipSpace(whole.text);
    if (indent < whole.text.length) {
      const trimmed = cutter(whole)(indent, trimmedLength(whole.text));
      const lead = '\n'.repeat(breaks) + whole.text.slice(0, indent);
      const level = headings.get(index) ?? headingLevel(written, markup);
      yield Object.assign(trimmed, { written: markup === 'mandoku' ? asPrinted(written) : written, lead, level });
      breaks = 0;
    }
    breaks++;
    index += written.length + lineBreak.length;
    start = end + countCodePoints(lineBreak);
  }
}

function withoutMarkup(line: Excerpt, markup: Markup): Excerpt {
  if (!hasMarkup(line.text, markup)) return line;
  const cut = cutter(line);
  function* parts(): Generator<Excerpt> {
    for (const [from, to, meaning] of textRanges(line.text, markup))
      yield meaning === undefined ? cut(from, to) : standingFor(cut(from, to), meaning);
  }
  return join(parts());
}

type WrittenLine = [written: string, lineBreak: string];

function* writtenLines(text: LongText, lineBreak: RegExp): Generator<WrittenLine> {
  let [open, taken] = ['', 0];
  for (const window of windowsOf(text)) {
    // A break may have reached into this window from the last.
    let from = taken - window.start;
    for (const { 0: mark, index } of matchesIn({ ...window, from }, lineBreak)) {
      const line = open + window.text.slice(from, index);
      yield [line.length > MAX_PARAGRAPH_LENGTH ? yield* parted(line) : line, mark];
      [open, from] = ['', index + mark.length];
    }
    open = yield* parted(open + window.text.slice(from, window.to));
    taken = window.start + Math.max(from, window.to);
  }
  yield [open, ''];
}

/** Gives parts of an overlong line as lines, and returns the rest. */
function* parted(line: string): Generator<WrittenLine, string> {
  while (line.length > MAX_PARAGRAPH_LENGTH) {
    const from = MAX_PARAGRAPH_LENGTH - PARTING_SOUGHT;
    const last = line.slice(from, MAX_PARAGRAPH_LENGTH);
    const end = from + (PARTING.exec(last)?.[0].length ?? graphemeStart(last, PARTING_SOUGHT - 2));
    yield [line.slice(0, end), ''];
    line = line.slice(end);
  }
  return line;
}
