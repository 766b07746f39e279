// Where each of a character's lexicon features stands. `tagging/lexicon-features.ts` works them out.
import { ROLES } from '../text/labels.ts';

export const WORD_CLASSES = 18;
export const [SHORTEST, LONGEST] = [2, 5];
const LENGTHS = LONGEST - SHORTEST + 1;

// Each character's features, in order:
/** How many general words put it at B, M, E and S. */
export const GENERAL_ROLES = 0;
/** Whether a general word of 2, 3, 4, or 5 or more characters starts at it. */
export const STARTS = GENERAL_ROLES + ROLES;
/** Whether one ends at it. */
export const ENDS = STARTS + LENGTHS;
/** How many learned words put it at B, M, E and S. */
export const LEARNED_ROLES = ENDS + LENGTHS;
/** How common the commonest general word is that puts it at B, M, E and S. */
export const FREQUENCIES = LEARNED_ROLES + ROLES;
/** Its place in the likeliest cut by frequency. */
export const CUT_ROLE = FREQUENCIES + ROLES;
/** The class of its word in that cut. */
export const CUT_CLASS = CUT_ROLE + ROLES;
export const LEXICON_FEATURES = CUT_CLASS + WORD_CLASSES;
