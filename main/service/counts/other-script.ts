import type { Question } from '../../contract/calls/counts.ts';
import { listTypes } from '../../engine/counting/stretches.ts';
import { partsOf } from '../../engine/counting/terms.ts';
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
  const missed = new Set(formsIn(either, list).filter((word) => !found.has(word)));
  const types = missed.size > 0 ? listTypes(asWritten.stretches).filter(({ word }) => missed.has(word)) : [];
  return [...new Set(types.sort((a, b) => b.count - a.count).map(({ word }) => word))].slice(0, SHOWN);
}

function formsIn(corpus: CountedCorpus, list: string): string[] {
  const terms = [...corpus.parseList(list).values()].flatMap(partsOf).filter(({ words, pattern }) => words ?? pattern);
  return terms.flatMap((term) => corpus.vocabulary.formsOf(term, 'word'));
}
