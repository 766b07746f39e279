// ~不知道 finds those characters in a row wherever the words were cut. A hit is the words that they touch.
import { parseWord, patternFor, termFor } from '../terms.ts';
import type { Vocabulary, WordTest } from '../vocabulary.ts';
import type { PatternNode } from './pattern.ts';

/** The ways to cut them double with each. */
const MAX_CHARACTERS = 8;

export const termForCharacters = (characters: string): string => `~${termFor(characters)}`;

/** Nothing, if the term is not of this kind. */
export function parseCharacters(typed: string, vocabulary: Vocabulary): PatternNode | undefined {
  const [word = ''] = (/^[~～]./su.test(typed) && parseWord(typed.slice(1)).words) || [];
  const characters = [...word];
  if (!word || characters.length > MAX_CHARACTERS || vocabulary.finds(parseWord(typed))) return undefined;

  const tests = new Map<string, WordTest>();
  /** The first word may begin earlier, and the last may go on. */
  function wordOf(from: number, to: number): PatternNode {
    const part = patternFor(characters.slice(from, to).join(''));
    const pattern = `${from === 0 ? '*' : ''}${part}${to === characters.length ? '*' : ''}`;
    const test = tests.get(pattern) ?? vocabulary.testOf({ pattern });
    tests.set(pattern, test);
    return { kind: 'word', test };
  }
  function cutsFrom(from: number): PatternNode {
    const parts = [wordOf(from, characters.length)];
    for (let to = from + 1; to < characters.length; to++) {
      parts.push({ kind: 'sequence', parts: [wordOf(from, to), cutsFrom(to)] });
    }
    return { kind: 'choice', parts };
  }
  return cutsFrom(0);
}
