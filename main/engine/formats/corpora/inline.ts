// A sentence a line: word_TAG, word/TAG, word(TAG) or words alone, between spaces or slashes. With the extras of
// People's Daily (a leading id, bracketed compounds), Sinica (numbers, features) and the Chinese Treebank (markup).
import { corpusProblems } from '../../errors/corpora.ts';
import { hasHan, shareOf } from '../read/cells.ts';
import { type CorpusFile, type CorpusReader, MARKUP_LINE, type ReadWord, runningText } from './reader.ts';

/** One way to write a tag beside its word. */
interface Notation {
  form: string;
  /** Passes most tokens of a file in this notation, and few of any other. */
  sign: RegExp;
  /** Captures the word and the tag. */
  token: RegExp;
  /** What else a token may carry. */
  extras?: RegExp;
}

const withSeparator = (mark: string): Notation => ({
  form: `word${mark}TAG`,
  sign: new RegExp(String.raw`.[${mark}]\p{L}`, 'u'),
  token: new RegExp(`^(.+)[${mark}](.+)$`, 's'),
});

const NOTATIONS: Notation[] = [
  withSeparator('_'),
  // [甲/nz 乙/n]nt gives the two words inside it, and 地{de5}/u a word without its reading.
  { ...withSeparator('/'), extras: /^\[+(?=.+\/.)|(?<=.\/[A-Za-z]+)\]\/?[A-Za-z]*$|(?<=.)\{[a-z]+\d\}(?=\/)/g },
  ...['／', '#', '|'].map(withSeparator),
  {
    form: 'word(TAG)',
    sign: /.[(（][A-Za-z]/,
    token: /^(.+)[(（]([A-Za-z][^(（]*)[)）]$/,
    extras: /\[[+-][\w+,-]*\]/g,
  },
];

/** As in 渡船 / 开, 渡船/ 开 and 渡船/开. Those with spaces come first, since they leave 1/2 whole. */
const DIVIDERS = ['[/／]', '[|｜]'].flatMap((mark) =>
  [String.raw`\s+${mark}(?:\s+|$)`, String.raw`(?<=.)${mark}(?:\s+|$)`, `${mark}(?!${mark}[^/／|｜])`].map(
    (pattern) => new RegExp(pattern),
  ),
);

const PEOPLES_DAILY_ID = /^\d{8}-\d{2}-\d{3}-\d{3}(\/m)?(\s+|$)/;
const LINE_NUMBER = /^([\w-]*\d\t|\d+[.:：、)](?!\d)\s*)/;
/** Sinica's, between sentences. */
const RULE = /^[*-]{20,}$/;

export const inlineReader: CorpusReader = {
  recognises: () => true,
  read(file) {
    const { texts, sample } = withoutLineNumbers(file);
    const divider = DIVIDERS.find((each) => divides(each, sample));
    const tokensOf = (text: string): string[] => (divider ? text.split(divider).join(' ') : text).match(/\S+/g) ?? [];
    const notation = notationOf(sample.flatMap(tokensOf));
    const rows = texts.map((text, index) =>
      tokensOf(text).map((token) => wordOf(token, notation, index + 1, file.name)),
    );
    const isColumn = sample.length > 1 && rows.every(({ length }) => length <= 1);
    return isColumn ? betweenBlankRows(rows, file.name) : rows;
  },
};

/** Markup may stand around a sentence. Around anything else, such as a date, it is a note on the file. */
export function sentenceIn(line: string): string {
  const trimmed = line.trim();
  if (!MARKUP_LINE.test(trimmed)) return RULE.test(trimmed) ? '' : trimmed.replace(PEOPLES_DAILY_ID, '');
  const inner = trimmed.replace(/<[^<>]*>/g, ' ').trim();
  return hasHan(inner) && /\s/.test(inner) && /^<(s|sentence|p|seg)\b/i.test(trimmed) ? inner : '';
}

/** Numbers are no words where every line has one, but for a header. */
function withoutLineNumbers({ lines, sample }: CorpusFile): { texts: string[]; sample: string[] } {
  const texts = lines.map(sentenceIn);
  const body = hasHan(sample[0] ?? '') ? sample : sample.slice(1);
  if (!body.every((text) => LINE_NUMBER.test(text))) return { texts, sample };
  const bare = (text: string): string => (text === sample[0] && body !== sample ? '' : text.replace(LINE_NUMBER, ''));
  return { texts: texts.map(bare), sample: body.map(bare) };
}

/** Whether it parts the lines into several pieces each, which are single words and not tags. */
function divides(divider: RegExp, sample: string[]): boolean {
  const pieces = sample.flatMap((text) => text.split(divider)).filter(Boolean);
  const isWord = (piece: string): boolean => !/\S\s+\S/.test(piece) && !/^[A-Za-z]{1,3}$/.test(piece);
  return pieces.length > 2 * sample.length && shareOf(pieces, isWord) > 0.8;
}

/** A file counts as tagged when a quarter of its tokens are, so that the rest are reported rather than misread. */
function notationOf(tokens: string[]): Notation | undefined {
  const shares = NOTATIONS.map(({ sign }) => shareOf(tokens, (token) => sign.test(token)));
  const most = Math.max(...shares);
  return most > 0.25 ? NOTATIONS[shares.indexOf(most)] : undefined;
}

function wordOf(token: string, notation: Notation | undefined, line: number, name: string): ReadWord {
  if (!notation) return { word: token, tag: '', line };
  const parts = notation.token.exec(notation.extras ? token.replace(notation.extras, '') : token);
  if (!parts) throw corpusProblems.corpusTagMissing(`${name}:${line}`, token.slice(0, 40), notation.form);
  return { word: parts[1], tag: parts[2], line };
}

/** A file with one token on every line has a sentence in each run of lines. */
function betweenBlankRows(rows: ReadWord[][], name: string): ReadWord[][] {
  const sentences: ReadWord[][] = [[]];
  for (const [word] of rows) {
    if (word) sentences[sentences.length - 1].push(word);
    else sentences.push([]);
  }
  return sentences.length > 1 ? sentences : runningText(sentences[0], name);
}
