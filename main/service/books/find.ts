import { appProblems } from '../../engine/errors/app.ts';
import { cutter } from '../../engine/text/excerpt.ts';
import type { Span } from '../../engine/text/offsets.ts';
import { simplified } from '../../engine/text/script.ts';
import type { Sentence } from '../../engine/text/sentences.ts';

const MOST_FOUND = 100_000;

/** By UTF-16 unit, filled as they are met. It spares a novel's worth of new strings. */
const simplifiedUnits = new Uint16Array(2 ** 16);

function simplifiedAt(text: string, at: number): number {
  const unit = text.charCodeAt(at);
  return (simplifiedUnits[unit] ||= simplified(text[at]).charCodeAt(0));
}

function standsAt(text: string, at: number, sought: string): boolean {
  let same = 0;
  while (same < sought.length && simplifiedAt(text, at + same) === simplifiedAt(sought, same)) same++;
  return same === sought.length;
}

/** Where some characters stand within a sentence, however it is cut into words and in either script. */
export function findCharacters(sentences: Iterable<Sentence>, sought: string): Span[] {
  const found: Span[] = [];
  for (const sentence of sentences) {
    const cut = cutter(sentence);
    for (let at = 0; at + sought.length <= sentence.text.length; at++) {
      if (!standsAt(sentence.text, at, sought)) continue;
      const { start, end } = cut(at, at + sought.length);
      if (found.push({ start, end }) > MOST_FOUND) throw appProblems.tooManyFound(MOST_FOUND);
      at += sought.length - 1;
    }
  }
  return found;
}
