import type { Question } from '../../contract/calls/counts.ts';
import { countTypes } from '../../store/word-search.ts';
import type { Workspace } from '../../store/workspace.ts';
import { CountedCorpus } from './corpus.ts';

const SHOWN = 5;

/** The commonest words of a text that a list misses only because they are in the other script. */
export function otherScript(workspace: Workspace, { list, ...scope }: Question<'otherScript'>): string[] {
  if (scope.eitherScript) return [];
  const [asWritten, either] = [false, true].map(
    (eitherScript) => new CountedCorpus(workspace, { ...scope, eitherScript }),
  );
  const found = new Set(formsIn(asWritten, list));
  const missed = asWritten.searchFor([{ words: formsIn(either, list).filter((word) => !found.has(word)) }]);
  const types = asWritten.stretches.flatMap((stretch) => countTypes(asWritten.db, stretch, missed));
  return [...new Set(types.sort((a, b) => b.count - a.count).map(({ word }) => word))].slice(0, SHOWN);
}

function formsIn(corpus: CountedCorpus, list: string): string[] {
  const terms = [...corpus.parseList(list).values()].filter(({ words, pattern }) => words ?? pattern);
  return terms.flatMap((term) => corpus.vocabulary.formsOf(term, 'word'));
}
