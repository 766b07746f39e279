// Frequency lists, and the keywords of one text against another.
import type { Question, Unit } from '../../contract/calls/counts.ts';
import type { Frequencies, Keywords } from '../../contract/counts.ts';
import { logLikelihood, logRatio } from '../../engine/counting/statistics.ts';
import { listTypes, type TypeCount } from '../../engine/counting/stretches.ts';
import type { Workspace } from '../../store/workspace.ts';
import { CountedCorpus } from './corpus.ts';
import { type CountedItem, countItems, ranked } from './items.ts';
import { refuseSharedText } from './shared-text.ts';

export function frequencies(workspace: Workspace, { unit, only, ...scope }: Question<'frequencies'>): Frequencies {
  const corpus = new CountedCorpus(workspace, scope);
  const items = itemsIn(corpus, [typesIn(corpus)], unit, only);
  const rows = items.map(({ item, counts }) => Object.assign(item, { count: counts[0] }));
  return { words: corpus.countWords(), rows: ranked(rows, ({ count }) => count) };
}

/** Both texts are read from the indexes of one model and domain type, at one revision of the dictionary. */
export function keywords(
  workspace: Workspace,
  { unit, only, reference, side = 'both', ...scope }: Question<'keywords'>,
): Keywords {
  const [study, other] = [
    new CountedCorpus(workspace, scope, reference),
    new CountedCorpus(workspace, { ...scope, text: reference }, scope.text),
  ];
  refuseSharedText([study, other]);
  const [words, referenceWords] = [study.countWords(), other.countWords()];
  const items = itemsIn(study, [study, other].map(typesIn), unit, only).filter(
    ({ counts: [count, referenceCount] }) => {
      const lead = count * referenceWords - referenceCount * words;
      return side === 'both' || (side === 'text' ? lead > 0 : lead < 0);
    },
  );
  const rows = items.map(({ item, counts: [count, referenceCount] }) => {
    const here = { count, words };
    const there = { count: referenceCount, words: referenceWords };
    return Object.assign(item, {
      count,
      referenceCount,
      logLikelihood: logLikelihood(here, there),
      logRatio: logRatio(here, there),
    });
  });
  return { words, referenceWords, rows: ranked(rows, (row) => row.logLikelihood) };
}

export function typesIn(corpus: CountedCorpus): TypeCount[] {
  return listTypes(corpus.stretches);
}

/** The rows of lists of types, side by side: all of them, unless a list of terms is given. */
export function itemsIn(corpus: CountedCorpus, all: TypeCount[][], unit: Unit, only: string): CountedItem[] {
  const { vocabulary } = corpus;
  const anyOf = [...corpus.parseList(only).values()];
  const isListed = vocabulary.testOf(anyOf.length > 0 ? { anyOf } : {});
  const isGrouped = vocabulary.testOf({ words: vocabulary.groups.flatMap(({ words }) => words) });
  const omitted = all.flatMap((types) => types.filter((type) => isGrouped(type) && !isListed(type)));
  const lists = all.map((types) => types.filter(isListed));
  return countItems(corpus, unit, lists, { only, omitted });
}
