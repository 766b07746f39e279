import chardet from 'chardet';
import iconv from 'iconv-lite';
import { bookProblems } from '../../errors/books.ts';
import { fileProblems } from '../../errors/files.ts';
import type { OnProgress } from '../../progress.ts';
import { charactersIn, countIn, wholeOf, windowsOf, type StreamedText, type TextWindow } from '../../text/long-text.ts';
import { chunksOf, type Bytes } from './bytes.ts';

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

/** What a text holds. `length` is in UTF-16 units, and `characters` in code points. */
export type Census = Record<'length' | 'characters' | keyof typeof COUNTED, number>;

const COUNTED = {
  invalid: /\ufffd/g,
  controls: /[^\P{Cc}\s]/gu,
  newlines: /\n/g,
  /** Those of UTF-16, read in another encoding. */
  wideNewlines: /[^\0]\0\n|\n\0[^\0]/g,
};

/** Bytes as text, in the encoding given or else the detector's best among ENCODINGS. */
export function decode(bytes: Bytes, chosen?: string): Decoded {
  const decoded = decodeInPieces(bytes, chosen);
  return { text: wholeOf(decoded), encoding: decoded.encoding };
}

/** As `decode`, but the text is decoded as it is asked for. */
export function decodeInPieces(
  bytes: Bytes,
  encoding = detect(bytes),
): Pick<StreamedText, 'pieces'> & { encoding: string } {
  if (!iconv.encodingExists(encoding)) throw fileProblems.encodingUnknown(encoding, ENCODINGS.join(', '));
  function* pieces(onProgress?: OnProgress): Generator<string> {
    const decoder = iconv.getDecoder(encoding, { stripBOM: false });
    let isFirst = true;
    for (const chunk of chunksOf(bytes, onProgress)) {
      const piece = decoder.write(chunk);
      yield isFirst ? piece.replace(/^\ufeff/, '') : piece;
      isFirst = false;
    }
    yield decoder.end() ?? '';
  }
  return { pieces, encoding };
}

/** As `decode`, but refuses a file that is binary or largely undecodable. */
export function decodeText(bytes: Bytes, name: string, encoding?: string): Decoded {
  const decoded = decode(bytes, encoding);
  checkReadable(censusOf(windowsOf(decoded.text)), name, decoded.encoding);
  return decoded;
}

export function censusOf(windows: Iterable<TextWindow>, onWindow?: (window: TextWindow) => void): Census {
  const census = { length: 0, characters: 0, invalid: 0, controls: 0, newlines: 0, wideNewlines: 0 };
  for (const window of windows) {
    census.length += window.to - window.from;
    census.characters += charactersIn(window);
    for (const [kind, pattern] of Object.entries(COUNTED)) census[kind as keyof Census] += countIn(window, pattern);
    onWindow?.(window);
  }
  return census;
}

export function checkReadable(
  { length, invalid, controls, newlines, wideNewlines }: Census,
  name: string,
  encoding: string,
): void {
  if (wideNewlines > newlines / 4) throw bookProblems.utf16WithoutMark(name);
  if (invalid + controls > Math.max(length / 10, Math.min(length / 2, 8)))
    throw fileProblems.fileNotText(name, encoding);
}

export function checkChinese(text: string, name: string, encoding: string): void {
  if (!/\S/.test(text)) throw fileProblems.fileEmpty(name);
  if (!/\p{Script=Han}/u.test(text)) throw fileProblems.fileNotChinese(name, encoding);
}

/**
 * The detector's best candidate, the earlier in ENCODINGS among equals. UTF-8 wins whenever it is a candidate at
 * all: one invalid byte drops its score to 25, which GB18030 and Big5 beat by chance in any long UTF-8 text.
 * UTF-16 is taken only by its byte-order mark: without one, the detector mistakes the order in Chinese.
 */
function detect(bytes: Bytes): string {
  const marked = BYTE_ORDER_MARKS.get(Buffer.from(bytes.subarray(0, 2)).toString('hex'));
  if (marked) return marked;
  const candidates = chardet.analyse(bytes.subarray(0, SAMPLE_BYTES));
  const scores = UNMARKED.map((encoding) => candidates.find(({ name }) => name === encoding)?.confidence ?? 0);
  return UNMARKED[scores[0] > 0 ? 0 : scores.indexOf(Math.max(...scores))];
}
