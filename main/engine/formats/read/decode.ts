import chardet from 'chardet';
import iconv from 'iconv-lite';
import { bookProblems } from '../../errors/books.ts';
import { fileProblems } from '../../errors/files.ts';
import { countMatches } from '../../text/characters.ts';

const UNMARKED = ['UTF-8', 'GB18030', 'Big5'];
const BYTE_ORDER_MARKS = new Map([
  ['fffe', 'UTF-16LE'],
  ['feff', 'UTF-16BE'],
]);
export const ENCODINGS = [...UNMARKED, ...BYTE_ORDER_MARKS.values()];

/** The detector is slow, and gains nothing from more. */
const SAMPLE_BYTES = 256 * 1024;

export interface Decoded {
  /** Without its byte-order mark, and with U+FFFD wherever the bytes were not valid. */
  text: string;
  encoding: string;
}

/** Bytes as text, in the encoding given or else the detector's best among ENCODINGS. */
export function decode(bytes: Uint8Array, encoding = detect(bytes)): Decoded {
  if (!iconv.encodingExists(encoding)) throw fileProblems.encodingUnknown(encoding, ENCODINGS.join(', '));
  return { text: iconv.decode(bytes, encoding, { stripBOM: false }).replace(/^\ufeff/, ''), encoding };
}

/** As `decode`, but refuses a file that is binary or largely undecodable. */
export function decodeText(bytes: Uint8Array, name: string, encoding?: string): Decoded {
  const decoded = decode(bytes, encoding);
  if (countMatches(decoded.text, /[^\0]\0\n|\n\0[^\0]/g) > countMatches(decoded.text, /\n/g) / 4)
    throw bookProblems.utf16WithoutMark(name);
  const { length } = decoded.text;
  const unreadable = countInvalid(decoded.text) + countMatches(decoded.text, /[^\P{Cc}\s]/gu);
  if (unreadable > Math.max(length / 10, Math.min(length / 2, 8)))
    throw fileProblems.fileNotText(name, decoded.encoding);
  return decoded;
}

export function checkChinese(text: string, name: string, encoding: string): void {
  if (!/\S/.test(text)) throw fileProblems.fileEmpty(name);
  if (!/\p{Script=Han}/u.test(text)) throw fileProblems.fileNotChinese(name, encoding);
}

export function countInvalid(text: string): number {
  return countMatches(text, /\ufffd/g);
}

/**
 * The detector's best candidate, the earlier in ENCODINGS among equals. UTF-8 wins whenever it is a candidate at
 * all: one invalid byte drops its score to 25, which GB18030 and Big5 beat by chance in any long UTF-8 text.
 * UTF-16 is taken only by its byte-order mark: without one, the detector mistakes the order in Chinese.
 */
function detect(bytes: Uint8Array): string {
  const marked = BYTE_ORDER_MARKS.get(Buffer.from(bytes.subarray(0, 2)).toString('hex'));
  if (marked) return marked;
  const candidates = chardet.analyse(bytes.subarray(0, SAMPLE_BYTES));
  const scores = UNMARKED.map((encoding) => candidates.find(({ name }) => name === encoding)?.confidence ?? 0);
  return UNMARKED[scores[0] > 0 ? 0 : scores.indexOf(Math.max(...scores))];
}
