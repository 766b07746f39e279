import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { FREQUENCY_STEPS, type GeneralLexicon } from '../tagging/general-lexicon.ts';
import { WordList } from '../tagging/word-list.ts';
import { viewOf } from '../text/view.ts';
import type { Recipe } from './recipe.ts';

/** jieba's tags, by word class. */
const CLASSES = [
  'nr nrfg',
  'nrt',
  'ns',
  'nt nz',
  'n ng',
  'v vg vi vq vd',
  'vn',
  'a ad an ag',
  'z o',
  'b',
  'd dg df',
  'i l',
  'm mq mg',
  'q',
  't tg',
  'r rr rz rg',
  's f',
  'j',
].map((tags) => tags.split(' '));

/** The eight features look at n-grams up to this long. */
const LONGEST_NGRAM = 5;

/** As much of the lexicon as a recipe's features read. */
export async function generalLexiconFor({
  architecture: { features },
  generalLexicon,
}: Recipe): Promise<GeneralLexicon> {
  if (features === 'none') return { list: WordList.of([]), frequencies: new Uint8Array(), classes: new Uint8Array() };
  if (features === 'all') return readGeneralLexicon(generalLexicon);
  return readGeneralLexicon('words', features === 'ngrams' ? LONGEST_NGRAM : Infinity);
}

/** jieba's dictionary, in the model's view. A pack keeps its own copy, so its output never shifts. */
export async function readGeneralLexicon(use: Recipe['generalLexicon'], longest = Infinity): Promise<GeneralLexicon> {
  const lines = await readFile(createRequire(import.meta.url).resolve('@node-rs/jieba/dict.txt'), 'utf8');
  // Of the spellings that the view folds together, the commonest speaks for all.
  const entries = new Map<string, { count: number; tag: string }>();
  for (const [, word, count, tag] of lines.matchAll(/^(\S+) (\d+) (\S+)/gm)) {
    const { symbols } = viewOf(word);
    if (symbols.length > longest) continue;
    if (Number(count) > (entries.get(symbols)?.count ?? 0)) entries.set(symbols, { count: Number(count), tag });
  }
  const list = WordList.of(entries.keys());
  const sorted = list.words.flatMap((word) => entries.get(word) ?? []);
  return {
    list,
    frequencies: Uint8Array.from(use === 'words' ? [] : sorted, ({ count }) =>
      Math.round(FREQUENCY_STEPS * Math.log(count)),
    ),
    classes: Uint8Array.from(
      use === 'tags' ? sorted : [],
      ({ tag }) => 1 + CLASSES.findIndex((tags) => tags.includes(tag)),
    ),
  };
}
