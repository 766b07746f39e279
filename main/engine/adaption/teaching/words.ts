// The book's discovered words, as the standard would cut and tag them.
import type { LearnedWord } from '../../packs/learned-words.ts';
import { WordList } from '../../tagging/word-list.ts';
import { commonest } from '../../tally.ts';
import { closesWord, opensWord, tagOf } from '../../text/labels.ts';
import type { Standard } from './standard.ts';

/** Where a string stands between two boundaries of the checked sentences: its tags as one word, and how often it is several. */
interface Treatment {
  tags: string[];
  divided: number;
}

function treatmentsOf(words: LearnedWord[], { tags, examples }: Standard): Map<string, Treatment> {
  const list = WordList.of(words.map(({ symbols }) => symbols));
  const treatments = list.words.map((): Treatment => ({ tags: [], divided: 0 }));
  for (const { symbols, labels } of examples) {
    for (const [start, end, number] of list.matches(symbols)) {
      if (!opensWord(labels[start]) || !closesWord(labels[end - 1])) continue;
      if (labels.subarray(start + 1, end).some(opensWord)) treatments[number].divided++;
      else treatments[number].tags.push(tags[tagOf(labels[start])]);
    }
  }
  return new Map(list.words.map((symbols, number) => [symbols, treatments[number]]));
}

/** Less those that the checked sentences mostly divide. A word that they don't have gets its tag's `counterpart`. */
export function wordsInStandard(
  learned: LearnedWord[],
  standard: Standard,
  counterpart: (tag: string) => string | undefined,
): LearnedWord[] {
  const trusted = learned.filter((word) => word.trusted);
  const treatments = treatmentsOf(trusted, standard);
  return trusted.flatMap((word) => {
    const { tags, divided } = treatments.get(word.symbols) ?? { tags: [], divided: 0 };
    if (divided > tags.length) return [];
    return { ...word, tag: tags.length > 0 ? commonest(tags).value : (counterpart(word.tag) ?? '') };
  });
}
