// Corpora that label each character with its place in a word: B, M, E and S, or B and I, perhaps with a tag, as B-n.
import { corpusProblems } from '../../errors/corpora.ts';
import { shareOf } from '../read/cells.ts';
import type { ReadWord } from './reader.ts';

/** B2 and B3 are a word's second and third characters. */
const ROLE_LABEL = /^(?:(?<role>[BMIES]|B[23])(?:[-_](?<tag>.+))?|(?<tagBefore>.+)[-_](?<roleAfter>[BMIES]))$/i;

export const isRoleLabel = (label: string): boolean => ROLE_LABEL.test(label);

/** The sentences as they are, unless `sample` shows that their words are labelled characters. */
export function joinCharacters(sentences: ReadWord[][], sample: ReadWord[], name: string): ReadWord[][] {
  if (shareOf(sample, ({ word }) => [...word].length === 1) < 0.8) return sentences;
  if (shareOf(sample, ({ tag }) => isRoleLabel(tag) || tag === 'O') < 0.8) return sentences;
  if (sample.some(({ tag }) => tag === 'O')) throw corpusProblems.corpusOfEntities(name);
  const marksEnds = sample.some(({ tag }) => partsOf(tag).role === 'E');
  return sentences.map((characters) => wordsOf(characters, marksEnds, name));
}

function partsOf(label: string): { role?: string; tag: string } {
  const { role, roleAfter, tag, tagBefore } = ROLE_LABEL.exec(label)?.groups ?? {};
  // B-CWS and the like name the task, not a tag.
  return { role: (role ?? roleAfter)?.toUpperCase(), tag: (tag ?? tagBefore ?? '').replace(/^(cws|seg|word)$/i, '') };
}

function wordsOf(characters: ReadWord[], marksEnds: boolean, name: string): ReadWord[] {
  const words: ReadWord[] = [];
  let isOpen = false;
  for (const [at, { word: character, tag: label, line }] of characters.entries()) {
    const { role, tag } = partsOf(label);
    const begins = role === 'B' || role === 'S';
    const followsOn = begins ? !(isOpen && marksEnds) : isOpen;
    isOpen = role !== 'E' && role !== 'S';
    if (!role || !followsOn || (isOpen && marksEnds && at === characters.length - 1))
      throw corpusProblems.corpusBadRole(`${name}:${line}`, character, label);
    if (begins) words.push({ word: character, tag, line });
    else words[words.length - 1].word += character;
  }
  return words;
}
