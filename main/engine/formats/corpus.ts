// Tagged corpora for training and evaluation. The format is told from the content.
import { fileProblems } from '../errors/files.ts';
import type { TaggedWord } from '../text/tokens.ts';
import { readBytes } from './read/bytes.ts';
import { isConllu, parseConllu, type TagColumn } from './read/conllu.ts';
import { checkChinese, decodeText } from './read/decode.ts';
import { parseInline } from './read/inline.ts';

export interface CorpusOptions {
  encoding?: string;
  /** Which CoNLL-U column holds the tags. By default XPOS, or UPOS where the file has no XPOS. */
  column?: TagColumn;
}

/** A corpus's sentences. One that is only segmented has the empty tag throughout. */
export async function readCorpus(path: string, options: CorpusOptions = {}): Promise<TaggedWord[][]> {
  return parseCorpus(await readBytes(path), path, options);
}

export function parseCorpus(bytes: Uint8Array, name: string, options: CorpusOptions = {}): TaggedWord[][] {
  const { text, encoding } = decodeText(bytes, name, options.encoding);
  checkChinese(text, name, encoding);
  const lines = text.split(/\r\n|\r|\n/);
  const damaged = lines.findIndex((line) => line.includes('\ufffd'));
  if (damaged >= 0) throw fileProblems.corpusInvalidBytes(`${name}:${damaged + 1}`, encoding);

  const sentences = isConllu(lines) ? parseConllu(lines, name, options.column) : parseInline(lines, name);
  if (sentences.length === 0) throw fileProblems.fileEmpty(name);
  return sentences;
}
