// What two lexicons say about each character: a general one, and the words that adaption learned from the book.
import { placeIn, PLACES } from '../network/labels.ts';
import type { Match } from './word-list.ts';

const [SHORTEST, LONGEST] = [2, 5];
const LENGTHS = LONGEST - SHORTEST + 1;

// Each character's features, in order:
/** How many general words put it at B, M, E and S. */
const GENERAL_PLACES = 0;
/** Whether a general word of 2, 3, 4, or 5 or more characters starts at it. */
const STARTS = GENERAL_PLACES + PLACES;
/** Whether one ends at it. */
const ENDS = STARTS + LENGTHS;
/** How many learned words put it at B, M, E and S. */
const LEARNED_PLACES = ENDS + LENGTHS;
export const LEXICON_FEATURES = LEARNED_PLACES + PLACES;

/** [length, LEXICON_FEATURES] */
export function lexiconFeatures(length: number, general: Match[], learned: Match[]): Float32Array {
  const features = new Float32Array(length * LEXICON_FEATURES);
  const countPlaces = ([start, end]: Match, group: number): void => {
    for (let at = start; at < end; at++) features[at * LEXICON_FEATURES + group + placeIn(at - start, end - start)]++;
  };
  for (const match of general) {
    countPlaces(match, GENERAL_PLACES);
    const [start, end] = match;
    if (end - start < SHORTEST) continue;
    const slot = Math.min(end - start, LONGEST) - SHORTEST;
    features[start * LEXICON_FEATURES + STARTS + slot] = 1;
    features[(end - 1) * LEXICON_FEATURES + ENDS + slot] = 1;
  }
  for (const match of learned) countPlaces(match, LEARNED_PLACES);
  return features;
}
