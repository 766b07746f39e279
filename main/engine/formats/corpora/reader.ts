// What the readers of corpora have in common.
import { corpusProblems } from '../../errors/corpora.ts';
import type { TaggedWord } from '../../text/tokens.ts';

export type TagColumn = 'upos' | 'xpos';

export interface CorpusFile {
  name: string;
  /** A table's cells have tabs between them. */
  lines: string[];
  /** Lines from all over the file, trimmed, without blank ones and those that are only markup. */
  sample: string[];
  column?: TagColumn;
}

/** A word, and the line of the file that holds it, from 1. */
export interface ReadWord extends TaggedWord {
  line: number;
}

export interface CorpusReader {
  recognises(file: CorpusFile): boolean;
  /** A sentence may be empty. Without tags, each word has the empty one. */
  read(file: CorpusFile): ReadWord[][];
}

export const MARKUP_LINE = /^<[/?!]?[A-Za-z-].*>$/;

export const firstLine = ({ lines }: CorpusFile): string => lines.find((line) => line.trim())?.trim() ?? '';

/** A word may hold a space in some formats. To the tagger, white space always ends one. */
export function wordsIn(form: string, tag: string, line: number): ReadWord[] {
  return (form.match(/\S+/g) ?? []).map((word) => ({ word, tag, line }));
}

/** Where a file doesn't say where its sentences end, their last marks do. Without punctuation it is a mere list. */
export function runningText(words: ReadWord[], name: string): ReadWord[][] {
  if (words.length > 1 && !words.some(({ word }) => /\p{P}/u.test(word)))
    throw corpusProblems.corpusWithoutSentences(name);
  const sentences: ReadWord[][] = [[]];
  let hasEnded = false;
  for (const each of words) {
    const isEnd = /^[。！？!?]+$/.test(each.word);
    const staysBehind: boolean = hasEnded && (isEnd || /^[\p{Pe}\p{Pf}]+$/u.test(each.word));
    if (hasEnded && !staysBehind) sentences.push([]);
    sentences[sentences.length - 1].push(each);
    hasEnded = isEnd || staysBehind;
  }
  return sentences;
}
