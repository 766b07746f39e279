// Frequency lists, and the keywords of one text against another.
import type { Question, Unit } from '../../contract/calls/counts.ts';
import type { Frequencies, Keywords } from '../../contract/counts.ts';
import { logLikelihood, logRatio } from '../../engine/counting/statistics.ts';
import { listTypes, type TypeCount } from '../../engine/counting/stretches.ts';
import { countProblems } from '../../engine/errors/counts.ts';
import { overlap } from '../../engine/text/spans.ts';
import type { Workspace } from '../../store/workspace.ts';
import { CountedCorpus } from './corpus.ts';
import { type CountedItem, countItems, ranked } from './items.ts';

export function frequencies(workspace: Workspace, { unit, only, ...scope }: Question<'frequencies'>): Frequencies {
  const corpus = new CountedCorpus(workspace, scope);
  const items = itemsIn([corpus], unit, only);
  const rows = items.map(({ counts: [count], ...item }) => ({ ...item, count }));
  return { words: corpus.countWords(), rows: ranked(rows, ({ count }) => count) };
}

/** Both texts are read from the indexes of one model and domain type, at one revision of the dictionary. */
export function keywords(workspace: Workspace, { unit, only, reference, ...scope }: Question<'keywords'>): Keywords {
  const [study, other] = [
    new CountedCorpus(workspace, scope, reference),
    new CountedCorpus(workspace, { ...scope, text: reference }, scope.text),
  ];
  if (shareText(study, other)) throw countProblems.textsOverlap(study.name, other.name);
  const [words, referenceWords] = [study.countWords(), other.countWords()];
  const items = itemsIn([study, other], unit, only);
  const rows = items.map(({ counts: [count, referenceCount], ...item }) => {
    const here = { count, words };
    const there = { count: referenceCount, words: referenceWords };
    return {
      ...item,
      count,
      referenceCount,
      logLikelihood: logLikelihood(here, there),
      logRatio: logRatio(here, there),
    };
  });
  return { words, referenceWords, rows: ranked(rows, (row) => row.logLikelihood) };
}

export function typesIn(corpus: CountedCorpus): TypeCount[] {
  return listTypes(corpus.stretches);
}

/** All of them, unless a list of terms is given. */
function itemsIn(corpora: CountedCorpus[], unit: Unit, only: string): CountedItem[] {
  const [{ vocabulary }] = corpora;
  const anyOf = [...corpora[0].parseList(only).values()];
  const isListed = vocabulary.testOf(anyOf.length > 0 ? { anyOf } : {});
  const isGrouped = vocabulary.testOf({ words: vocabulary.groups.flatMap(({ words }) => words) });
  const all = corpora.map(typesIn);
  const omitted = all.flatMap((types) => types.filter((type) => isGrouped(type) && !isListed(type)));
  const lists = all.map((types) => types.filter(isListed));
  return countItems(corpora[0], unit, lists, { only, omitted });
}

function shareText(first: CountedCorpus, second: CountedCorpus): boolean {
  return first.stretches.some((a) => second.stretches.some((b) => a.index === b.index && overlap(a, b)));
}
