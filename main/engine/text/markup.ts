// What is markup rather than text. It stays in place, so that offsets index the file, and is stepped over.
// Every repetition here is bounded, which keeps a line of any length linear.
import { decodeHTMLStrict } from 'entities/decode';
import { countMatches } from './characters.ts';
import { countIn, type TextWindow } from './long-text.ts';
import { characterFor } from './pictures.ts';

/**
 * `text` is a plain file, which may carry a web page's leftovers. `mandoku` is Kanripo's format.
 * `none` is text already extracted from markup.
 */
export type Markup = 'text' | 'markdown' | 'subtitles' | 'mandoku' | 'none';

/** Markup that stands for a character. Without one, it is text after all. */
type Escape = [pattern: RegExp, character: (written: string) => string | undefined];

interface Syntax {
  /** With any markup that fills whole lines. */
  lineBreak: RegExp;
  /** Within a line, each captured group of each pattern is markup. */
  inline: RegExp[];
  escapes: Escape[];
}

/** Some of a line's text, by its UTF-16 range, and what it stands for if it is not read as written. */
export type TextRange = [from: number, to: number, meaning?: string];

const NEWLINE = String.raw`\r\n|[\n\r\v\f\u2028\u2029]`;
const ATTRIBUTE = String.raw`\s{1,9}[\w:-]{1,40}=(?:"[^"<>]{0,2000}"|'[^'<>]{0,2000}'|[^\s"'<>]{1,2000})`;
/** Only HTML's own tags count: Chinese also writes titles as <书名>. */
const tag = (names: string): string =>
  String.raw`<\/?(?:${names})(?:${ATTRIBUTE}){0,20}\s?\/?>|&lt;\/?(?:${names})\s?\/?&gt;`;
const BLOCK_TAG = tag('p|br|hr|div|h[1-6]|li|ul|ol|table|tbody|tr|td|th|center|blockquote|pre|body|html');
const INLINE_TAG = tag('a|b|i|u|em|strong|span|font|img|sub|sup|small|big');

const HTML_LEFTOVERS = [new RegExp(`(${INLINE_TAG}|&(?:amp;){0,3}(?:nbsp|ensp|emsp);?)`, 'dgi')];
/** A page may have been escaped more than once, and a mark may have lost its semicolon. */
const ENTITY: Escape = [
  /&(?:amp;){0,3}(?:[a-z][a-z\d]{1,30}|#\d{1,7}|#x[\da-f]{1,6});|&(?:[lr][ds]quo|hellip|mdash|middot|quot)\b/gi,
  (written) => {
    const character = decodeHTMLStrict(written.replace(/^&(?:amp;)+(?=.)/, '&').replace(/;?$/, ';'));
    return /^&.|\ufffd/.test(character) ? undefined : character.replace(/[\p{Cc}\u2028\u2029]/u, ' ');
  },
];
/** A picture in mid-sentence, as HTML or Markdown writes it. */
const PICTURE: Escape = [
  /(?=[<!])(?<=[\p{Script=Han}，、“「])(?:<img\s[^<>]{1,2000}>|!\[[^[\]]{0,1}\]\([^()]{1,2000}\))(?=\S)/giu,
  (written) => characterFor(/(?:\balt=["']|^!\[)([^"'\]]*)/i.exec(written)?.[1] ?? ''),
];

const MARKDOWN = [
  /^(?=\s{0,20}[-*+>#])( {0,3}(?:>\s?){0,9}\s{0,20}(?:#{1,6}\s|[-*+]\s)?)/dg, // quotes, headings, bullets
  /^ {0,3}#{1,6}\s.{0,500}?(\s#{1,6})\s{0,9}$/dg, // a heading's closing marks
  /^([-*_=:\s]{3,500}|:-+|-+:|(?:```|~~~)[\w ]{0,40})$/dg, // rules, underlines, fences
  /(!?\[)[^[\]]{0,500}(\]\([^()]{0,2000}\))/dg, // links and images, whose text stays
  /(^\[\^[^[\]]{1,40}\]:.*|\[\^[^[\]]{1,40}\])/dg, // footnotes and their marks
  /(?<!\\)(\*{2,3}|~~|`{1,2})(?=\S).{1,2000}?(\1)/dg, // strong, struck, code
  /(?<![\\*\d])(\*)[^\s*][^*]{0,2000}(\*)(?!\*)/dg, // emphasis
  /(?<![\\\w/])(_{1,3})[^\s_][^_]{0,2000}(\1)(?!\w)/dg,
  /(\\)[\\`*_[\]()#+.!|<>~-]/dg, // escapes
];
/** A bar in a line that starts with one. */
const TABLE_CELL = String.raw`\|(?<=^\|(?:.{0,500}[^\\]\|)?)`;

const TIME = String.raw`(?:\d{1,3}:){1,2}\d{1,2}(?:[.,:]\d{1,3})?`;
const CUE_TIMES = String.raw`^[ \t]{0,9}${TIME} {0,3}--> {0,3}${TIME}.*`;
const SBV_TIMES = String.raw`^${TIME}, ?${TIME}[ \t]{0,9}$`;
const ASS_EVENT = String.raw`^Dialogue: ?[^,\r\n]{0,20},${TIME},${TIME},(?:[^,\r\n]{0,200},){6}`;
const LRC_TIME = String.raw`\[${TIME}\]`;
const SUBTITLE_LINES = [
  // SRT and WebVTT: a cue's times, with the number or name above them; WebVTT's header, comments and styles.
  String.raw`(?:(?:^ {0,9}\d{1,9} {0,9}|(?<=\n\r?\n).{1,200})(?:${NEWLINE}))?${CUE_TIMES}`,
  String.raw`^(?:WEBVTT|NOTE|STYLE|REGION)\b.*(?:\r?\n(?!.{0,40}-->).+){0,200}`,
  SBV_TIMES,
  // ASS and SSA: all but the text of each event, and the breaks within it.
  String.raw`^\[(?:Script Info|V4\+? Styles|Events|Fonts|Graphics|Aegisub[\w ]{1,30})\][^]*?(?=^Dialogue:|(?![^]))`,
  String.raw`^(?:Comment|Format):.*|${ASS_EVENT}|\\N`,
  // LRC: its times, and details such as [ti:title].
  String.raw`${LRC_TIME}|^\[[a-z]{2,8}:.{0,200}\]`,
];
const SUBTITLE_STYLES = [
  /(\{[^{}]{0,500}\\p[1-9][^{}]{0,500}\}[^{]*)/dg, // drawings
  /(\{[^{}]{0,2000}\}|\\[nh])/dg,
  new RegExp(String.raw`(<\/?(?:[cv]|lang|ruby)(?:[. ][^<>]{0,200})?>|<rt>[^<]{0,200}(?:<\/rt>)?|<${TIME}>)`, 'dg'),
];

const MANDOKU_PAGE = '<(?:pb|md|img):[^<>]{0,200}>';
/** A line with a setting, a comment or a page's number. */
const MANDOKU_LINE = String.raw`(?:[#@].*|[ \t]{0,9}:\w{1,40}:.*|(?:${MANDOKU_PAGE}|¶){1,9})$`;
const MANDOKU = [
  new RegExp(String.raw`(^${MANDOKU_LINE}|${MANDOKU_PAGE}|¶|^\*{1,6} )`, 'dg'),
  /\([^()/]{0,500}(\/)[^()]{0,500}\)/dg, // between the two columns of a note in small type
];
/** A character that Unicode lacks. */
const MANDOKU_CHARACTER: Escape = [/&[A-Z]{1,4}[\dA-F-]{3,10};/g, () => characterFor('')];

const WEB_ESCAPES = [ENTITY, PICTURE];

export const SYNTAX: Record<Markup, Syntax> = {
  none: { lineBreak: new RegExp(NEWLINE, 'g'), inline: [], escapes: [] },
  text: { lineBreak: new RegExp(`${NEWLINE}|${BLOCK_TAG}`, 'gi'), inline: HTML_LEFTOVERS, escapes: WEB_ESCAPES },
  markdown: {
    lineBreak: new RegExp(`${NEWLINE}|${BLOCK_TAG}|${TABLE_CELL}`, 'gim'),
    inline: [...HTML_LEFTOVERS, ...MARKDOWN],
    escapes: WEB_ESCAPES,
  },
  subtitles: {
    lineBreak: new RegExp([...SUBTITLE_LINES, NEWLINE, BLOCK_TAG].join('|'), 'gm'),
    inline: [...HTML_LEFTOVERS, ...SUBTITLE_STYLES],
    escapes: [ENTITY],
  },
  mandoku: {
    // A sentence runs on over the turn of a page.
    lineBreak: new RegExp(`(?:${NEWLINE})(?:${MANDOKU_LINE}(?:${NEWLINE})){0,20}`, 'gm'),
    inline: MANDOKU,
    escapes: [MANDOKU_CHARACTER],
  },
};

const SAMPLE_LENGTH = 20_000;
/** A chat's lines have times too, but in whole seconds and before a speaker's name. */
const TIMED_LINE = new RegExp(
  String.raw`${CUE_TIMES}|${SBV_TIMES}|^\[\d+:\d\d\.\d+\]|^${LRC_TIME}(?!.{0,12}[：:][^\d])`,
  'gm',
);

/** Subtitles and Kanripo's texts are often saved as `.txt`, so they are told by their content. */
export function markupOfText(text: string): Markup {
  const sample = text.slice(0, SAMPLE_LENGTH);
  const isMostly = (line: RegExp): boolean => countMatches(sample, line) > countMatches(sample, /^.*?\S/gm) / 6;
  if (/^\s*(?:WEBVTT\b|\[Script Info\])/.test(sample) || isMostly(TIMED_LINE) || isMostly(new RegExp(ASS_EVENT, 'gm')))
    return 'subtitles';
  return /mode: ?mandoku|<pb:[\w-]{1,60}>|^#\+TITLE:/m.test(sample) || isMostly(/¶$/gm) ? 'mandoku' : 'text';
}

const [TEXT, MARKUP, ESCAPE] = [0, 1, 2];

export function hasMarkup(line: string, markup: Markup): boolean {
  const { inline, escapes } = SYNTAX[markup];
  return inline.some((pattern) => line.search(pattern) >= 0) || escapes.some(([pattern]) => line.search(pattern) >= 0);
}

/** The stretches of a line that are not markup, in order. */
export function* textRanges(line: string, markup: Markup): Generator<TextRange> {
  const { inline, escapes } = SYNTAX[markup];
  const kinds = new Uint8Array(line.length);
  for (const pattern of inline) {
    for (const { indices = [] } of line.matchAll(pattern)) {
      for (const group of indices.slice(1)) if (group) kinds.fill(MARKUP, ...group);
    }
  }
  const meanings = new Map<number, TextRange>();
  for (const escape of escapes) {
    for (const { index, 0: written } of line.matchAll(escape[0])) {
      // A picture's own tag is markup too.
      const meaning = kinds[index] === TEXT || escape === PICTURE ? escape[1](written) : undefined;
      if (meaning === undefined) continue;
      kinds.fill(ESCAPE, index, index + written.length);
      meanings.set(index, [index, index + written.length, meaning]);
    }
  }
  for (let from = 0, to: number; from < line.length; from = to) {
    const escaped = meanings.get(from);
    if (escaped) to = escaped[1];
    else for (to = from + 1; kinds[to] === kinds[from] && !meanings.has(to);) to++;
    if (escaped || kinds[from] === TEXT) yield escaped ?? [from, to];
  }
}

/** How many of a window's characters are set as pictures. */
export function countPictures(window: TextWindow, markup: Markup): number {
  const escapes = SYNTAX[markup].escapes.filter((escape) => escape !== ENTITY);
  return escapes.reduce((count, [pattern]) => count + countIn(window, pattern), 0);
}

/** A line of Kanripo's as wide as it was printed, where a note in two columns takes the room of one. */
export function asPrinted(line: string): string {
  const unmarked = line.replace(MANDOKU_CHARACTER[0], characterFor('')).replace(MANDOKU[0], '');
  return unmarked.replace(/\(([^()/]{0,500})(?:\/[^()]{0,500})?\)/g, '$1');
}

/** 1 for `# Title` in Markdown or `* Title` in mandoku, 2 for `## Title`, and so on; 0 for any other line. */
export function headingLevel(line: string, markup: Markup): number {
  const marks = markup === 'markdown' ? /^ {0,3}(#{1,6})\s/ : markup === 'mandoku' ? /^(\*{1,6}) / : undefined;
  return marks?.exec(line)?.[1].length ?? 0;
}
