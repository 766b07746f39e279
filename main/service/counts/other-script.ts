import type { Question } from '../../contract/calls/counts.ts';
import { splitList } from '../../engine/counting/terms.ts';
import type { Workspace } from '../../store/workspace.ts';
import { CountedCorpus } from './corpus.ts';
import { typesIn } from './frequencies.ts';

const SHOWN = 5;

/** The commonest words of a text that a list misses only because they are in the other script. */
export function otherScript(workspace: Workspace, { list, ...scope }: Question<'otherScript'>): string[] {
  if (scope.eitherScript || splitList(list).length === 0) return [];
  const [asWritten, either] = [false, true].map((eitherScript) =>
    typesIn(new CountedCorpus(workspace, { ...scope, eitherScript }), list),
  );
  const found = new Set(asWritten.map(({ word }) => word));
  const missed = either.filter(({ word }) => !found.has(word)).sort((a, b) => b.count - a.count);
  return [...new Set(missed.map(({ word }) => word))].slice(0, SHOWN);
}
