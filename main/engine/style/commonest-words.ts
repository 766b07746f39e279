// The table that Delta starts from: the rates, in each sample, of the words that are commonest in them all.
import { sum } from 'd3-array';
import { countWords, listTypes, type TextStretch } from '../counting/stretches.ts';
import type { TaggedText } from '../counting/tagged-text.ts';
import type { Vocabulary } from '../counting/vocabulary.ts';
import type { Numbered } from './numbering.ts';

export type WordKind = 'any' | 'withoutNames' | 'function';

export interface WordRates {
  /** The commonest first. */
  words: Numbered[];
  /** For each sample, each word's share of all its words. */
  rates: number[][];
}

/** The 虚词 of Chinese grammars, which take in adverbs but not pronouns. */
const FUNCTION_CLASSES = new Set(['ADP', 'ADV', 'AUX', 'CCONJ', 'INTJ', 'PART', 'SCONJ']);

const IS_OF_KIND: Record<WordKind, (upos: string) => boolean> = {
  any: () => true,
  withoutNames: (upos) => upos !== 'PROPN',
  function: (upos) => FUNCTION_CLASSES.has(upos),
};

/** A word whose rate is the same in every sample tells none apart, and is dropped. */
export function commonestWords(
  samples: TextStretch[][],
  vocabulary: Vocabulary,
  kind: WordKind,
  limit: number,
): WordRates {
  const words = rankWords(samples.flat(), vocabulary, kind).slice(0, limit);
  const columns = new Map(words.map(({ key }, column) => [key, column]));
  const columnsOf = new Map<TaggedText, Int32Array>();
  // The last column is for all other words.
  const columnsIn = ({ types }: TaggedText): Int32Array =>
    new Int32Array(types.map((type) => columns.get(vocabulary.formOf(type)) ?? words.length));

  const rates = samples.map((stretches) => {
    const counts = new Uint32Array(words.length + 1);
    for (const stretch of stretches) {
      const ofTypes = columnsOf.get(stretch.text) ?? columnsIn(stretch.text);
      columnsOf.set(stretch.text, ofTypes);
      countColumns(stretch, ofTypes, counts);
    }
    const all = sum(stretches, countWords);
    return words.map((_, column) => counts[column] / all);
  });
  const varies = words.map((_, column) => rates.some((row) => row[column] !== rates[0][column]));
  const varying = <Cell>(row: Cell[]): Cell[] => row.filter((_, column) => varies[column]);
  return { words: varying(words), rates: rates.map(varying) };
}

function countColumns({ text: { typeIds }, runs }: TextStretch, ofTypes: Int32Array, counts: Uint32Array): void {
  for (let run = 0; run < runs.from.length; run++) {
    for (let at = runs.from[run], to = runs.to[run]; at < to; at++) counts[ofTypes[typeIds[at]]]++;
  }
}

/** A word is of a kind if it is tagged so more often than not. It then counts under any tag, so slips don't show. */
function rankWords(stretches: TextStretch[], vocabulary: Vocabulary, kind: WordKind): Numbered[] {
  const words = new Map<string, Numbered & { count: number; ofKind: number; most: number }>();
  for (const type of listTypes(stretches)) {
    const key = vocabulary.formOf(type);
    const word = words.get(key) ?? { key, written: '', count: 0, ofKind: 0, most: 0 };
    words.set(key, word);
    word.count += type.count;
    if (IS_OF_KIND[kind](vocabulary.uposOf(type.tag))) word.ofKind += type.count;
    if (type.count > word.most) [word.written, word.most] = [type.word, type.count];
  }
  return [...words.values()]
    .filter(({ count, ofKind }) => 2 * ofKind > count)
    .sort((a, b) => b.count - a.count || (a.key < b.key ? -1 : 1));
}
