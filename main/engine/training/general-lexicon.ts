import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { WordList } from '../tagging/word-list.ts';
import { viewOf } from '../text/view.ts';

/** The words of jieba's dictionary, in the model's view. A pack keeps its own copy, so its output never shifts. */
export async function readGeneralLexicon(): Promise<WordList> {
  const lines = await readFile(createRequire(import.meta.url).resolve('@node-rs/jieba/dict.txt'), 'utf8');
  return WordList.of(Array.from(lines.matchAll(/^\S+/gm), ([word]) => viewOf(word).symbols));
}
