// Frequency lists, and the keywords of one text against another.
import type { Question, Unit } from '../../contract/calls/counts.ts';
import type { Frequencies, Keywords, Paged } from '../../contract/counts.ts';
import { logLikelihood, logRatio } from '../../engine/counting/statistics.ts';
import { listTypes, type TypeCount } from '../../engine/counting/stretches.ts';
import type { Workspace } from '../../store/workspace.ts';
import { CountedCorpus } from './corpus.ts';
import { type CountedItem, countItems, itemOf } from './items.ts';
import { ALL_ROWS, rankedPage } from './ranking.ts';
import { refuseSharedText } from './shared-text.ts';

export function frequencies(
  workspace: Workspace,
  { unit, only, ...scope }: Question<'frequencies'>,
  page = ALL_ROWS,
): Paged<Frequencies> {
  const corpus = new CountedCorpus(workspace, scope);
  const items = itemsIn(corpus, [typesIn(corpus)], unit, only);
  const countOf = ({ counts }: CountedItem): number => counts[0];
  const rowOf = (item: CountedItem): Frequencies['rows'][number] => ({ ...itemOf(corpus, item), count: countOf(item) });
  return { words: corpus.countWords(), ...rankedPage(items, countOf, rowOf, page) };
}

/** Both texts are read from the indexes of one model and domain type, at one revision of the dictionary. */
export function keywords(
  workspace: Workspace,
  { unit, only, reference, side = 'both', ...scope }: Question<'keywords'>,
  page = ALL_ROWS,
): Paged<Keywords> {
  const [study, other] = [
    new CountedCorpus(workspace, scope, reference),
    new CountedCorpus(workspace, { ...scope, text: reference }, scope.text),
  ];
  refuseSharedText([study, other]);
  const [words, referenceWords] = [study.countWords(), other.countWords()];
  const items = itemsIn(study, [study, other].map(typesIn), unit, only).filter(({ counts }) => {
    const lead = counts[0] * referenceWords - counts[1] * words;
    return side === 'both' || (side === 'text' ? lead > 0 : lead < 0);
  });
  const measure = (statistic: typeof logRatio, { counts }: CountedItem): number =>
    statistic({ count: counts[0], words }, { count: counts[1], words: referenceWords });
  const rowOf = (item: CountedItem): Keywords['rows'][number] => ({
    ...itemOf(study, item),
    count: item.counts[0],
    referenceCount: item.counts[1],
    logLikelihood: measure(logLikelihood, item),
    logRatio: measure(logRatio, item),
  });
  return { words, referenceWords, ...rankedPage(items, (item) => measure(logLikelihood, item), rowOf, page) };
}

export function typesIn(corpus: CountedCorpus): TypeCount[] {
  return listTypes(corpus.stretches);
}

/** The rows of lists of types, side by side: all of them, unless a list of terms is given. */
export function itemsIn(corpus: CountedCorpus, all: TypeCount[][], unit: Unit, only: string): CountedItem[] {
  const { vocabulary } = corpus;
  const anyOf = [...corpus.parseList(only).values()];
  if (anyOf.length === 0) return countItems(corpus, unit, all, { only, omitted: [] });
  const isListed = vocabulary.testOf({ anyOf });
  const isGrouped = vocabulary.testOf({ words: vocabulary.groups.flatMap(({ words }) => words) });
  const omitted = all.flatMap((types) => types.filter((type) => isGrouped(type) && !isListed(type)));
  const lists = all.map((types) => types.filter(isListed));
  return countItems(corpus, unit, lists, { only, omitted });
}
