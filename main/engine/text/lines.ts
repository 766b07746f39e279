import { cutter, join, standingFor, type Excerpt } from './excerpt.ts';
import { skipSpace, trimmedLength } from './graphemes.ts';
import { asPrinted, headingLevel, SYNTAX, textRanges, type Markup } from './markup.ts';
import type { CorrectedWord } from './tokens.ts';

/** A sentence of a corpus, with its words. */
export interface GivenSentence extends Excerpt {
  paragraph: number;
  spaceAfter: string;
  words: CorrectedWord[];
}

/** A book's text as its file gave it. */
export interface Source {
  text: string;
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

export function* linesOf({ text, markup, headings }: Source): Generator<Line> {
  const cut = cutter({ text, start: 0, gaps: [] });
  function* textIn(written: string, from: number): Generator<Excerpt> {
    for (const [a, b, meaning] of textRanges(written, markup)) {
      const part = cut(from + a, from + b);
      yield meaning === undefined ? part : standingFor(part, meaning);
    }
  }

  let breaks = 0;
  for (const [from, to] of lineRanges(text, SYNTAX[markup].lineBreak)) {
    const written = text.slice(from, to);
    const whole = join(textIn(written, from));
    const indent = skipSpace(whole.text);
    if (indent < whole.text.length) {
      const trimmed = cutter(whole)(indent, trimmedLength(whole.text));
      const lead = '\n'.repeat(breaks) + whole.text.slice(0, indent);
      const level = headings.get(from) ?? headingLevel(written, markup);
      yield Object.assign(trimmed, { written: markup === 'mandoku' ? asPrinted(written) : written, lead, level });
      breaks = 0;
    }
    breaks++;
  }
}

function* lineRanges(text: string, lineBreak: RegExp): Generator<[from: number, to: number]> {
  let from = 0;
  for (const match of text.matchAll(lineBreak)) {
    yield [from, match.index];
    from = match.index + match[0].length;
  }
  yield [from, text.length];
}
