import chardet from 'chardet';
import iconv from 'iconv-lite';
import { fileProblems } from '../../errors/files.ts';
import { countMatches } from '../../text/characters.ts';

export const ENCODINGS = ['UTF-8', 'GB18030', 'Big5', 'UTF-16LE', 'UTF-16BE'];

/** The detector is slow, and gains nothing from more. */
const SAMPLE_BYTES = 256 * 1024;

export interface Decoded {
  /** Without its byte-order mark. */
  text: string;
  encoding: string;
  /** Places where the bytes were not valid. Each stands in the text as U+FFFD. */
  invalid: number;
}

/** Bytes as text, in the encoding given or else the detector's best among ENCODINGS. */
export function decode(bytes: Uint8Array, encoding = detect(bytes)): Decoded {
  if (!iconv.encodingExists(encoding)) throw fileProblems.encodingUnknown(encoding, ENCODINGS.join(', '));
  const text = iconv.decode(bytes, encoding);
  return { text, encoding, invalid: countMatches(text, /\ufffd/g) };
}

/** As `decode`, but refuses what is empty, binary, largely undecodable or without Chinese. */
export function decodeChinese(bytes: Uint8Array, name: string, encoding?: string): Decoded {
  const decoded = decode(bytes, encoding);
  const { text } = decoded;
  if (!/\S/.test(text)) throw fileProblems.fileEmpty(name);
  const unreadable = decoded.invalid + countMatches(text, /[^\P{Cc}\s]/gu);
  if (unreadable > Math.max(2, text.length / 20)) throw fileProblems.fileNotText(name, decoded.encoding);
  if (!/\p{Script=Han}/u.test(text)) throw fileProblems.fileNotChinese(name, decoded.encoding);
  return decoded;
}

function detect(bytes: Uint8Array): string {
  const candidates = chardet.analyse(bytes.subarray(0, SAMPLE_BYTES));
  return candidates.find(({ name }) => ENCODINGS.includes(name))?.name ?? 'UTF-8';
}
