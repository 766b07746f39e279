import type { Question } from '../../contract/calls/counts.ts';
import { testsIn } from '../../engine/counting/patterns/pattern.ts';
import { listTypes } from '../../engine/counting/stretches.ts';
import { partsOf } from '../../engine/counting/terms.ts';
import type { WordTest } from '../../engine/counting/vocabulary.ts';
import { Problem } from '../../engine/errors/problem.ts';
import type { Workspace } from '../../store/workspace.ts';
import { CountedCorpus } from './corpus.ts';

const SHOWN = 5;

/** The commonest words of a text that a list or a search misses only because they are in the other script. */
export function otherScript(workspace: Workspace, { list, ...scope }: Question<'otherScript'>): string[] {
  if (scope.eitherScript) return [];
  const [asWritten, either] = [false, true].map(
    (eitherScript) => new CountedCorpus(workspace, { ...scope, eitherScript }),
  );
  const [written, wider] = [asWritten, either].map((corpus) => testsOf(corpus, list));
  const isMissed: WordTest = (type) => wider.tests.some((test, at) => test(type) && !written.tests[at]?.(type));
  const isFound: WordTest = (type) => written.isList && written.tests.some((test) => test(type));
  const types = listTypes(asWritten.stretches).filter((type) => isMissed(type) && !isFound(type));
  return [...new Set(types.sort((a, b) => b.count - a.count).map(({ word }) => word))].slice(0, SHOWN);
}

/** A list's terms that spell a word, or else each word of a pattern. */
function testsOf(corpus: CountedCorpus, typed: string): { tests: WordTest[]; isList: boolean } {
  try {
    const terms = [...corpus.parseList(typed).values()]
      .flatMap(partsOf)
      .filter(({ words, pattern }) => words ?? pattern);
    return { tests: terms.map((term) => corpus.vocabulary.testOf(term)), isList: true };
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    return { tests: testsIn(corpus.parseSearch(typed).pattern.root), isList: false };
  }
}
