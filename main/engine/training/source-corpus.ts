// Tagged corpora in the model's terms, and what a new model takes from them: its tags and its alphabet.
import { modelProblems } from '../errors/models.ts';
import { tally } from '../tally.ts';
import { inCaseOf } from '../text/tag-names.ts';
import type { TaggedWord } from '../text/tokens.ts';
import { hasContent, viewOf } from '../text/view.ts';
import { type ViewedWord, type Example, exampleOf } from './examples.ts';

export interface Corpus {
  /** Its file's name. */
  name: string;
  sentences: TaggedWord[][];
}

export interface SourceCorpus {
  parts: { name: string; examples: Example[] }[];
  tags: string[];
  /** The tags that nearly always mark punctuation. */
  punctuationTags: string[];
  vocabulary: Map<string, number>;
  /** The symbols seen more than once. The others teach the model what to do with an unknown one. */
  symbols: string[];
  /** The ways in which the corpora write their symbols, the commonest last. */
  spellings: string[];
  /** Unlabelled sentences of the target domain, for language models. */
  raw: string[];
}

/** The CRF's cost grows with the square of this. */
const MOST_TAGS = 200;
const PUNCTUATION_SHARE = 0.9;

export function prepareSource(corpora: Corpus[], moreTags: string[] = []): SourceCorpus {
  const tagCounts = new Map<string, number>();
  for (const { sentences } of corpora)
    for (const words of sentences) for (const { tag } of words) tally(tagCounts, tag);
  const tags = [...new Set([...tagCounts.keys(), ...moreTags])].sort();
  if (tags.length > 1 && tags.includes('')) throw modelProblems.mixedCorpora();
  if (tags.length > MOST_TAGS) throw modelProblems.tooManyTags(tags.length, MOST_TAGS);

  const viewed = new Map<string, string>();
  const written = new Map<string, number>();
  const [vocabulary, punctuation] = [new Map<string, number>(), new Map<string, number>()];
  const enter = ({ word, tag }: TaggedWord): ViewedWord => {
    const symbols = viewed.get(word) ?? viewOf(word).symbols;
    viewed.set(word, symbols);
    tally(written, word);
    tally(vocabulary, symbols);
    if (!hasContent(symbols)) tally(punctuation, tag);
    return [symbols, tags.indexOf(tag)];
  };
  const parts = corpora.map(({ name, sentences }) => ({
    name,
    examples: sentences.map((words) => exampleOf(words.map(enter))),
  }));

  const symbolCounts = new Map<string, number>();
  for (const [word, count] of vocabulary) for (const symbol of word) tally(symbolCounts, symbol, count);
  const isPunctuation = (tag: string): boolean =>
    (punctuation.get(tag) ?? 0) > PUNCTUATION_SHARE * (tagCounts.get(tag) ?? 0);
  return {
    parts,
    tags,
    punctuationTags: tags.filter(isPunctuation),
    vocabulary,
    symbols: [...symbolCounts].filter(([, count]) => count > 1).map(([symbol]) => symbol),
    spellings: spellingsIn(written),
    raw: [],
  };
}

function spellingsIn(words: Map<string, number>): string[] {
  const counts = new Map<string, number>();
  for (const [word, count] of words) {
    const { starts, ends } = viewOf(word);
    starts.forEach((start, t) => tally(counts, word.slice(start, ends[t]), count));
  }
  return [...counts].sort(([, a], [, b]) => a - b).map(([spelling]) => spelling);
}

export function withoutTags({ name, sentences }: Corpus): Corpus {
  return { name, sentences: sentences.map((words) => words.map(({ word }) => ({ word, tag: '' }))) };
}

/** Adds corpora that a larger model labelled. They are trained on, but their words are no part of the source. */
export function withDistilled(source: SourceCorpus, corpora: Corpus[]): SourceCorpus {
  const { parts, tags } = prepareSource(corpora, source.tags);
  if (tags.length > source.tags.length) throw modelProblems.otherTags(tags.filter((tag) => !source.tags.includes(tag)));
  return { ...source, parts: [...source.parts, ...parts] };
}

/** Each corpus with its tags in the case of `known` and of the corpora before it. */
export function speltAlike(corpora: Corpus[], known: string[]): Corpus[] {
  const tags = new Set(known);
  return corpora.map(({ name, sentences: read }) => {
    const sentences = inCaseOf([...tags], read);
    for (const words of sentences) for (const { tag } of words) tags.add(tag);
    return { name, sentences };
  });
}

export function sizeOfCorpus({ name, sentences }: Corpus): { name: string; sentences: number; words: number } {
  return { name, sentences: sentences.length, words: sentences.reduce((sum, words) => sum + words.length, 0) };
}
