// Frequency lists, and the keywords of one text against another.
import type { Question, Unit } from '../../contract/calls/counts.ts';
import type { Frequencies, Keywords } from '../../contract/counts.ts';
import { logLikelihood, logRatio } from '../../engine/counting/statistics.ts';
import { countProblems } from '../../engine/errors/counts.ts';
import { overlap } from '../../engine/text/spans.ts';
import { countTypes, type TypeCount } from '../../store/word-search.ts';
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

/** All of them, unless a list of terms is given. */
export function typesIn(corpus: CountedCorpus, only = ''): TypeCount[] {
  const terms = [...corpus.parseList(only).values()];
  const anyOf = corpus.searchFor(terms.length > 0 ? terms : [{}]);
  return corpus.stretches.flatMap((stretch) => countTypes(corpus.db, stretch, anyOf));
}

function itemsIn(corpora: CountedCorpus[], unit: Unit, only: string): CountedItem[] {
  const lists = corpora.map((corpus) => typesIn(corpus, only));
  const keyOf = ({ word, tag }: TypeCount): string => `${word}/${tag}`;
  const listed = new Set(lists.flat().map(keyOf));
  const omitted = corpora.flatMap(groupedTypesIn).filter((type) => !listed.has(keyOf(type)));
  return countItems(corpora[0], unit, lists, { only, omitted });
}

function groupedTypesIn(corpus: CountedCorpus): TypeCount[] {
  const grouped = corpus.searchFor([{ words: corpus.vocabulary.groups.flatMap(({ words }) => words) }]);
  return corpus.stretches.flatMap((stretch) => countTypes(corpus.db, stretch, grouped));
}

function shareText(first: CountedCorpus, second: CountedCorpus): boolean {
  return first.stretches.some((a) => second.stretches.some((b) => a.index === b.index && overlap(a, b)));
}
