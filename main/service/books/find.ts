import { appProblems } from '../../engine/errors/app.ts';
import { cutter } from '../../engine/text/excerpt.ts';
import type { Span } from '../../engine/text/offsets.ts';
import { simplified } from '../../engine/text/script.ts';
import type { Sentence } from '../../engine/text/sentences.ts';

const MOST_FOUND = 100_000;

/** Where some characters stand within a sentence, however it is cut into words and in either script. */
export function findCharacters(sentences: Iterable<Sentence>, typed: string): Span[] {
  const sought = simplified(typed);
  const found: Span[] = [];
  for (const sentence of sentences) {
    const [text, cut] = [simplified(sentence.text), cutter(sentence)];
    for (let at = text.indexOf(sought); at >= 0; at = text.indexOf(sought, at + sought.length)) {
      const { start, end } = cut(at, at + sought.length);
      if (found.push({ start, end }) > MOST_FOUND) throw appProblems.tooManyFound(MOST_FOUND);
    }
  }
  return found;
}
