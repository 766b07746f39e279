// Corpora of one sentence a line: word_TAG, word/TAG or words alone, with the extras of
// People's Daily (a leading id, bracketed compounds) and the Chinese Treebank (lines of markup).
import { fileProblems } from '../../errors/files.ts';
import type { TaggedWord } from '../../text/tokens.ts';

const MARKUP_LINE = /^<\/?[A-Za-z].*>$/;
const LEADING_ID = /^\d{8}-\d{2}-\d{3}-\d{3}(\/m)?(\s+|$)/;
const COMPOUND_END = /(?<=.\/[A-Za-z]+)\]\/?[A-Za-z]*$/;
/** Chinese words average under two characters; unsegmented lines, dozens. */
const MAX_MEAN_WORD_LENGTH = 8;

export function parseInline(lines: string[], name: string): TaggedWord[][] {
  const rows = lines.map(tokensOf);
  const tokens = rows.flat();
  const separator = separatorOf(tokens);
  if (!separator && tokens.join('').length > MAX_MEAN_WORD_LENGTH * tokens.length) {
    throw fileProblems.corpusNotSegmented(name);
  }
  const sentences = rows.map((row, index) => {
    if (!separator) return row.map((word) => ({ word, tag: '' }));
    const plain = separator === '/' ? withoutCompounds(row) : row;
    return plain.map((token) => splitToken(token, separator, `${name}:${index + 1}`));
  });
  return sentences.filter((words) => words.length > 0);
}

function tokensOf(line: string): string[] {
  const trimmed = line.trim();
  return MARKUP_LINE.test(trimmed) ? [] : (trimmed.replace(LEADING_ID, '').match(/\S+/g) ?? []);
}

/** A file counts as tagged when a quarter of its tokens are, so that the rest are reported rather than misread. */
function separatorOf(tokens: string[]): string | undefined {
  const underscores = tokens.filter((token) => /._\p{L}/u.test(token)).length;
  const slashes = tokens.filter((token) => /.\/\p{L}/u.test(token)).length;
  if (Math.max(underscores, slashes) <= tokens.length / 4) return undefined;
  return underscores >= slashes ? '_' : '/';
}

/** `[甲/nz 乙/n]nt` gives the two words inside it. */
function withoutCompounds(tokens: string[]): string[] {
  return tokens.map((token) => token.replace(/^\[+(?=.+\/.)/, '').replace(COMPOUND_END, ''));
}

function splitToken(token: string, separator: string, where: string): TaggedWord {
  const at = token.lastIndexOf(separator, token.length - 2);
  if (at < 1) throw fileProblems.corpusTagMissing(where, token.slice(0, 40), separator);
  return { word: token.slice(0, at), tag: token.slice(at + 1) };
}
