// A novel coins its names from any characters, and a corpus of news has few such. In training, some words are therefore
// replaced by made-up ones of the same tag and length, which only their context can give away.
import type { Random } from '../random.ts';
import { labelOf, roleIn, spansOf } from '../text/labels.ts';
import type { Example } from './examples.ts';
import type { SourceCorpus } from './source-corpus.ts';

const COINABLE = /^\p{Script=Han}{2,4}$/u;
/** A word that the source has more often than this is part of the language, and stays. */
const COMMON = 100;
/** How often a character is kept, and how often its replacement comes from words of any coinable tag. */
const [KEEP, ANY_TAG] = [0.3, 0.5];

/** `shares` says how often a word of each tag is replaced. */
export function coiner(
  { parts, tags, vocabulary }: SourceCorpus,
  shares: Record<string, number>,
): (example: Example, random: Random) => Example {
  const shareOf = (word: string, tag: number): number =>
    COINABLE.test(word) && (vocabulary.get(word) ?? 0) <= COMMON ? (shares[tags[tag]] ?? 0) : 0;

  // Each distinct word gives its characters once, by their labels.
  const byLabel: string[][] = [];
  const seen = new Set<string>();
  for (const { symbols, labels } of parts.flatMap(({ examples }) => examples)) {
    for (const { start, end, tag } of spansOf(labels)) {
      if (!shares[tags[tag]]) continue;
      const word = symbols.slice(start, end);
      if (shareOf(word, tag) === 0 || seen.has(`${word} ${tag}`)) continue;
      seen.add(`${word} ${tag}`);
      for (let at = 0; at < word.length; at++) (byLabel[labelOf(tag, roleIn(at, word.length))] ??= []).push(word[at]);
    }
  }
  const all = byLabel.flat();

  return ({ symbols, labels }, random) => {
    const coined = [...symbols];
    for (const { start, end, tag } of spansOf(labels)) {
      if (!shares[tags[tag]] || !random.chance(shareOf(symbols.slice(start, end), tag))) continue;
      for (let at = start; at < end; at++) {
        const pool = random.chance(ANY_TAG) ? all : byLabel[labels[at]];
        if (pool?.length && !random.chance(KEEP)) coined[at] = pool[random.below(pool.length)];
      }
    }
    return { symbols: coined.join(''), labels };
  };
}
