// What is markup rather than text. It stays in place, so that offsets index the file, and is stepped over.
// Every repetition here is bounded, which keeps a line of any length linear.

/** `text` is a plain file, which may carry a web page's leftovers. `none` is text already extracted from markup. */
export type Markup = 'text' | 'markdown' | 'none';

interface Syntax {
  lineBreak: RegExp;
  /** Within a line, each captured group of each pattern is markup. */
  inline: RegExp[];
}

const NEWLINE = String.raw`\r\n|[\n\r\v\f\u2028\u2029]`;
const ATTRIBUTE = String.raw`\s{1,9}[\w:-]{1,40}=(?:"[^"<>]{0,2000}"|'[^'<>]{0,2000}'|[^\s"'<>]{1,2000})`;
/** Only HTML's own tags count: Chinese also writes titles as <书名>. */
const tag = (names: string): string => String.raw`<\/?(?:${names})(?:${ATTRIBUTE}){0,20}\s?\/?>`;
const BLOCK_TAG = tag('p|br|hr|div|h[1-6]|li|ul|ol|table|tbody|tr|td|th|center|blockquote|pre|body|html');
const INLINE_TAG = tag('a|b|i|u|em|strong|span|font|img|sub|sup|small|big');

const HTML_LEFTOVERS = [new RegExp(`(${INLINE_TAG}|&(?:nbsp|ensp|emsp);)`, 'dgi')];
const MARKDOWN = [
  /^(?=\s{0,20}[-*+>#])( {0,3}(?:>\s?){0,9}\s{0,20}(?:#{1,6}\s|[-*+]\s)?)/dg, // quotes, headings, bullets
  /^ {0,3}#{1,6}\s.{0,500}?(\s#{1,6})\s{0,9}$/dg, // a heading's closing marks
  /^([-*_=:\s]{3,500}|:-+|-+:|(?:```|~~~)[\w ]{0,40})$/dg, // rules, underlines, fences
  /(!?\[)[^[\]]{0,500}(\]\([^()]{0,2000}\))/dg, // links and images, whose text stays
  /(?<!\\)(\*{2,3}|~~|`{1,2})(?=\S).{1,2000}?(\1)/dg, // strong, struck, code
  /(?<![\\*\d])(\*)[^\s*][^*]{0,2000}(\*)(?!\*)/dg, // emphasis
  /(?<![\\\w/])(_{1,3})[^\s_][^_]{0,2000}(\1)(?!\w)/dg,
  /(\\)[\\`*_[\]()#+.!|<>~-]/dg, // escapes
];

/** A bar in a line that starts with one. */
const TABLE_CELL = String.raw`\|(?<=^\|(?:.{0,500}[^\\]\|)?)`;

export const SYNTAX: Record<Markup, Syntax> = {
  none: { lineBreak: new RegExp(NEWLINE, 'g'), inline: [] },
  text: { lineBreak: new RegExp(`${NEWLINE}|${BLOCK_TAG}`, 'gi'), inline: HTML_LEFTOVERS },
  markdown: {
    lineBreak: new RegExp(`${NEWLINE}|${BLOCK_TAG}|${TABLE_CELL}`, 'gim'),
    inline: [...HTML_LEFTOVERS, ...MARKDOWN],
  },
};

/** The stretches of a line that are not markup, as UTF-16 ranges in order. */
export function* textRanges(line: string, markup: Markup): Generator<[from: number, to: number]> {
  const patterns = SYNTAX[markup].inline.filter((pattern) => line.search(pattern) >= 0);
  if (patterns.length === 0) return yield [0, line.length];

  const isMarkup = new Uint8Array(line.length + 1).fill(1, line.length);
  for (const pattern of patterns) {
    for (const { indices = [] } of line.matchAll(pattern)) {
      for (const group of indices.slice(1)) if (group) isMarkup.fill(1, ...group);
    }
  }
  for (let from = isMarkup.indexOf(0); from >= 0;) {
    const to = isMarkup.indexOf(1, from);
    yield [from, to];
    from = isMarkup.indexOf(0, to);
  }
}

/** 1 for `# Title`, 2 for `## Title`, and so on; 0 for any other line. */
export function markdownLevel(line: string): number {
  return /^ {0,3}(#{1,6})\s/.exec(line)?.[1].length ?? 0;
}
