// Measures of a text's vocabulary that, unlike the type–token ratio, don't fall as the text grows.
// A text is its words in order, each a number below `kinds`.

const MTLD_THRESHOLD = 0.72;

/** Covington and McFall's (2010) mean type–token ratio of every window. A text shorter than a window has none. */
export function mattr(words: Int32Array, kinds: number, window: number): number | undefined {
  if (words.length < window) return undefined;
  const counts = new Int32Array(kinds);
  let [types, sum] = [0, 0];
  for (let at = 0; at < words.length; at++) {
    if (counts[words[at]]++ === 0) types++;
    if (at >= window && --counts[words[at - window]] === 0) types--;
    if (at >= window - 1) sum += types;
  }
  return sum / window / (words.length - window + 1);
}

/**
 * McCarthy and Jarvis's (2010) mean length of the runs over which the type–token ratio falls to 0.72, read forwards
 * and backwards. A text that repeats no word has none.
 */
export function mtld(words: Int32Array, kinds: number): number | undefined {
  const [forwards, backwards] = [factorsOf(words, kinds), factorsOf(words.toReversed(), kinds)];
  return forwards > 0 ? (words.length / forwards + words.length / backwards) / 2 : undefined;
}

/** What is left at the end counts for as much as its ratio has fallen. */
function factorsOf(words: Int32Array, kinds: number): number {
  const lastSeenIn = new Int32Array(kinds).fill(-1);
  let [factors, types, tokens] = [0, 0, 0];
  for (let at = 0; at < words.length; at++) {
    tokens++;
    if (lastSeenIn[words[at]] !== factors) types++;
    lastSeenIn[words[at]] = factors;
    if (types / tokens <= MTLD_THRESHOLD) [factors, types, tokens] = [factors + 1, 0, 0];
  }
  return factors + (tokens > 0 ? (1 - types / tokens) / (1 - MTLD_THRESHOLD) : 0);
}
