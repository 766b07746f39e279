// Tagged corpora for training and evaluation. The format is told from the content.
import { corpusFormats } from '../errors/corpora.ts';
import { fileProblems } from '../errors/files.ts';
import type { Wording } from '../errors/problem.ts';
import type { TaggedWord } from '../text/tokens.ts';
import { checkTags, checkWords } from './corpora/checks.ts';
import { conlluReader } from './corpora/conllu.ts';
import { inlineReader, sentenceIn } from './corpora/inline.ts';
import { jsonReader } from './corpora/json.ts';
import { corpusLines } from './corpora/lines.ts';
import type { CorpusReader, TagColumn } from './corpora/reader.ts';
import { joinCharacters } from './corpora/roles.ts';
import { rowReader } from './corpora/rows.ts';
import { treeReader } from './corpora/trees.ts';
import { xmlReader } from './corpora/xml.ts';
import { readBytes } from './read/bytes.ts';
import { spreadSample } from './read/cells.ts';

export interface CorpusOptions {
  encoding?: string;
  /** Which column holds the tags, in a file with both. By default XPOS, or UPOS where the file has no XPOS. */
  column?: TagColumn;
  onRead?: (preview: CorpusPreview, path: string) => void;
}

export interface ParsedCorpus {
  /** A corpus that is only segmented has the empty tag throughout. */
  sentences: TaggedWord[][];
  format: Wording;
  /** Unless it is a workbook. */
  encoding?: string;
}

/** Enough to see whether a file was understood. */
export interface CorpusPreview extends Omit<ParsedCorpus, 'sentences'> {
  sentences: number;
  words: number;
  opening: TaggedWord[][];
}

type CorpusFormat = keyof typeof corpusFormats;

/** The first that recognises a file reads it. */
const READERS: Record<CorpusFormat, CorpusReader> = {
  json: jsonReader,
  xml: xmlReader,
  conllu: conlluReader,
  trees: treeReader,
  rows: rowReader,
  inline: inlineReader,
};

const [SHOWN_SENTENCES, SHOWN_WORDS] = [3, 20];

export async function readCorpus(path: string, options: CorpusOptions = {}): Promise<TaggedWord[][]> {
  const corpus = parseCorpus(await readBytes(path), path, options);
  options.onRead?.(previewOf(corpus), path);
  return corpus.sentences;
}

export function parseCorpus(bytes: Uint8Array, name: string, options: CorpusOptions = {}): ParsedCorpus {
  const { lines, encoding } = corpusLines(bytes, name, options.encoding);
  const sample = spreadSample(lines.map(sentenceIn).filter(Boolean));
  const file = { name, lines, sample, column: options.column };
  const format = (Object.keys(READERS) as CorpusFormat[]).find((each) => READERS[each].recognises(file)) ?? 'inline';

  const read = READERS[format].read(file).filter((words) => words.length > 0);
  if (read.length === 0) throw fileProblems.fileEmpty(name);
  const joined = joinCharacters(read, spreadSample(read).flat(), name);
  checkTags(joined, name);
  checkWords(spreadSample(joined).flat(), name);
  const sentences = joined.map((words) => words.map(({ word, tag }) => ({ word, tag })));
  return { sentences, format: corpusFormats[format], encoding };
}

export function previewOf({ sentences, ...reading }: ParsedCorpus): CorpusPreview {
  return { ...reading, ...outlineOf(sentences) };
}

export function outlineOf(sentences: TaggedWord[][]): Pick<CorpusPreview, 'sentences' | 'words' | 'opening'> {
  const cut = (words: TaggedWord[]): TaggedWord[] =>
    words.length > SHOWN_WORDS ? [...words.slice(0, SHOWN_WORDS), { word: '…', tag: '' }] : words;
  const words = sentences.reduce((sum, { length }) => sum + length, 0);
  return { sentences: sentences.length, words, opening: sentences.slice(0, SHOWN_SENTENCES).map(cut) };
}
