// Where a search's characters occur but are cut into other words, and so are not among its hits.
import type { Question } from '../../contract/calls/counts.ts';
import type { OtherCuts } from '../../contract/counts.ts';
import { MAX_SEARCH_TERMS } from '../../engine/counting/patterns/simple.ts';
import { wordsIn } from '../../engine/counting/tagged-text.ts';
import { partsOf, patternFor, type Term, termFor } from '../../engine/counting/terms.ts';
import { tally } from '../../engine/tally.ts';
import { simplified } from '../../engine/text/script.ts';
import type { Workspace } from '../../store/workspace.ts';
import { CountedCorpus, MAX_LIST_TERMS } from './corpus.ts';
import { ALL_ROWS, rankedPage } from './ranking.ts';
import { findHits } from './search.ts';

export function otherCuts(workspace: Workspace, { search, ...scope }: Question<'otherCuts'>): OtherCuts {
  const corpus = new CountedCorpus(workspace, scope);
  const keyOf = (words: string[]): string =>
    (scope.eitherScript ? words.map(simplified) : words).map(termFor).join(' ');
  const { isPlain, terms = [] } = corpus.parseSearch(search).pattern;
  const sought = isPlain ? spellingsOf(terms) : [];
  const hits = new Set(sought.map(keyOf));

  const cuts = new Map<string, { words: string[]; count: number }>();
  for (const spelling of sought) {
    for (const terms of waysToCut(corpus, [], [...spelling.join('')])) {
      const counts = new Map<string, number>();
      const found = countWordings(corpus, terms);
      for (const { words, count } of found.filter(({ words }) => !hits.has(keyOf(words)))) {
        const key = keyOf(words);
        tally(counts, key, count);
        // Two ways may find the same words, which then count once.
        cuts.set(key, { words, count: counts.get(key) as number });
      }
    }
  }
  const { rows } = rankedPage(
    [...cuts.values()],
    ({ count }) => count,
    (cut) => ({ ...cut, search: cut.words.map(termFor).join(' ') }),
    ALL_ROWS,
  );
  return {
    applies: sought.length > 0,
    occurrences: rows.reduce((sum, { count }) => sum + count, 0),
    rows,
  };
}

/** Each sequence of written words that the terms find, and how often. */
function countWordings(corpus: CountedCorpus, terms: Term[]): { words: string[]; count: number }[] {
  const search = corpus.searchFor(terms);
  return corpus.stretches.flatMap((stretch) => {
    const wordings = new Map<string, { words: string[]; count: number }>();
    search.scan(stretch, (from, to) => {
      const key = stretch.text.typeIds.subarray(from, to).join();
      const wording = wordings.get(key) ?? {
        words: wordsIn(stretch.text, { from, to }).map(({ word }) => word),
        count: 0,
      };
      wordings.set(key, wording);
      wording.count++;
    });
    return [...wordings.values()];
  });
}

/** The sequences of words that a search spells out: its own, or each of a few alternatives. A wildcard spells none. */
function spellingsOf(terms: Term[]): string[][] {
  if (terms.length === 1) {
    const parts = partsOf(terms[0]);
    const words = [...new Set(parts.flatMap((part) => part.words ?? []))];
    const isSpelledOut = parts.every((part) => part.words) && words.length <= MAX_LIST_TERMS;
    return isSpelledOut ? words.map((word) => [word]).filter(isShort) : [];
  }
  const words = terms.flatMap((term) => (term.words?.length === 1 ? term.words : []));
  return words.length === terms.length ? [words].filter(isShort) : [];
}

/** Each of its characters may be a word, and a row's search must be one that can be run. */
function isShort(words: string[]): boolean {
  return [...words.join('')].length <= MAX_SEARCH_TERMS;
}

/** Searches for `rest` after the words `before`. The first word may begin earlier, and the last may go on. */
function* waysToCut(corpus: CountedCorpus, before: Term[], rest: string[]): Generator<Term[]> {
  const opening = before.length === 0 ? '*' : '';
  yield [...before, { pattern: `${opening}${patternFor(rest.join(''))}*` }];
  for (let length = 1; length < rest.length; length++) {
    const terms = [...before, { pattern: opening + patternFor(rest.slice(0, length).join('')) }];
    const occurs = findHits(corpus, corpus.searchFor(terms), 1).length > 0;
    if (occurs) yield* waysToCut(corpus, terms, rest.slice(length));
  }
}
