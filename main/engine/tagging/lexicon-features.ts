// What two lexicons say about each character: a general one, and the words that adaption learned from the book.
import {
  CUT_CLASS,
  CUT_ROLE,
  ENDS,
  FREQUENCIES,
  GENERAL_ROLES,
  LEARNED_ROLES,
  LEXICON_FEATURES,
  LONGEST,
  SHORTEST,
  STARTS,
} from '../network/feature-layout.ts';
import { roleIn } from '../text/labels.ts';
import { FREQUENCY_STEPS, type GeneralLexicon, likeliestCut } from './general-lexicon.ts';
import type { Match, WordMatch } from './word-list.ts';

/** Brings the commonest words to about 2. */
const FREQUENCY_SCALE = 6 * FREQUENCY_STEPS;

/** [length, LEXICON_FEATURES]. `general` has matches of `lexicon`, in the order of their starts. */
export function lexiconFeatures(
  length: number,
  lexicon: GeneralLexicon,
  general: WordMatch[],
  learned: Match[],
): Float32Array {
  const features = new Float32Array(length * LEXICON_FEATURES);
  const roleAt = (at: number, match: Match): number =>
    at * LEXICON_FEATURES + roleIn(at - match[0], match[1] - match[0]);
  const countRoles = (match: Match, group: number): void => {
    for (let at = match[0]; at < match[1]; at++) features[group + roleAt(at, match)]++;
  };
  for (const match of general) {
    countRoles(match, GENERAL_ROLES);
    const { 0: start, 1: end } = match;
    if (end - start < SHORTEST) continue;
    const slot = Math.min(end - start, LONGEST) - SHORTEST;
    features[start * LEXICON_FEATURES + STARTS + slot] = 1;
    features[(end - 1) * LEXICON_FEATURES + ENDS + slot] = 1;
  }
  for (const match of learned) countRoles(match, LEARNED_ROLES);
  if (lexicon.frequencies.length === 0) return features;

  for (const match of general) {
    const frequency = lexicon.frequencies[match[2]] / FREQUENCY_SCALE;
    for (let at = match[0]; at < match[1]; at++) {
      const i = FREQUENCIES + roleAt(at, match);
      features[i] = Math.max(features[i], frequency);
    }
  }
  for (const match of likeliestCut(length, general, lexicon)) {
    countRoles(match, CUT_ROLE);
    const { 0: start, 1: end, 2: word } = match;
    if (!lexicon.classes[word]) continue;
    for (let at = start; at < end; at++) features[at * LEXICON_FEATURES + CUT_CLASS + lexicon.classes[word] - 1] = 1;
  }
  return features;
}
