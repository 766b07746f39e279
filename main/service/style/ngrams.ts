// The runs of words, characters or tags that a text repeats.
import type { StyleQuestion } from '../../contract/calls/style.ts';
import type { Paged } from '../../contract/counts.ts';
import type { NgramTable } from '../../contract/style.ts';
import { termForCharacters } from '../../engine/counting/patterns/characters.ts';
import type { WordType } from '../../engine/counting/tagged-text.ts';
import { termFor, termForGroup } from '../../engine/counting/terms.ts';
import type { Vocabulary } from '../../engine/counting/vocabulary.ts';
import { countNgrams } from '../../engine/style/ngrams.ts';
import { type Numbered, Numbering } from '../../engine/style/numbering.ts';
import type { Workspace } from '../../store/workspace.ts';
import { CountedCorpus } from '../counts/corpus.ts';

interface NgramUnit {
  itemsOf: (type: WordType) => Numbered[];
  searchFor: (keys: string[]) => string;
}

const LEAST_COUNT = 2;

/** One page of rows, or all of them. */
export function ngrams(
  workspace: Workspace,
  { unit, n, ...scope }: StyleQuestion<'ngrams'>,
  { offset, limit } = { offset: 0, limit: Infinity },
): Paged<NgramTable> {
  const corpus = new CountedCorpus(workspace, scope);
  const { itemsOf, searchFor } = UNITS[unit](corpus.vocabulary);
  const numbering = new Numbering(itemsOf);
  const sequence = numbering.sequenceOf(corpus.stretches);
  const { runs, firsts, counts } = countNgrams(sequence, n, LEAST_COUNT);
  const rows = Array.from(firsts.slice(offset, offset + limit), (first, row) => {
    const entries = Array.from(sequence.subarray(first, first + n), (item) => numbering.entries[item]);
    const search = searchFor(entries.map(({ key }) => key));
    return { items: entries.map(({ written }) => written), count: counts[offset + row], search };
  });
  return { runs, rows, total: firsts.length };
}

const UNITS: Record<StyleQuestion<'ngrams'>['unit'], (vocabulary: Vocabulary) => NgramUnit> = {
  word(vocabulary) {
    const groups = new Map(
      vocabulary.groups.flatMap(({ name, words }) => words.map((word) => [vocabulary.keyOf(word), termForGroup(name)])),
    );
    return {
      itemsOf(type) {
        const form = vocabulary.formOf(type);
        return [{ key: groups.get(form) ?? termFor(form), written: groups.get(form) ?? type.word }];
      },
      searchFor: (keys) => keys.join(' '),
    };
  },
  character: (vocabulary) => ({
    itemsOf(type) {
      const written = [...type.word];
      return Array.from(vocabulary.formOf(type), (key, at) => ({ key, written: written[at] ?? key }));
    },
    searchFor: (keys) => termForCharacters(keys.join('')),
  }),
  tag: () => ({
    itemsOf: ({ tag }) => [{ key: tag, written: tag }],
    searchFor: (keys) => keys.map((tag) => `/${tag}`).join(' '),
  }),
};
