// Ranks what to ask the user about a tagged book. An answer is applied wherever the same characters occur, so a
// question is worth the errors to be expected over all its occurrences. There are two kinds: is this word really one,
// and are these two neighbours really two? The constants are tuned on dev files.
import { tally } from '../tally.ts';
import { overlap } from '../text/spans.ts';
import type { CorrectedWord, TaggedWord, Token } from '../text/tokens.ts';

type CutToken = Pick<Token, 'word' | 'start' | 'end' | 'cutConfidence'>;

export interface ReviewedSentence {
  start: number;
  tokens: CutToken[];
  correctedWords: CorrectedWord[];
}

export interface Doubt {
  /** One word, or some neighbours. */
  words: string[];
  count: number;
  /** The occurrence to ask about, with UTF-16 offsets in its sentence. */
  example: { sentence: number; start: number; end: number };
  /** If it is asked about because domain types disagree. */
  readings?: { domain: string; words: TaggedWord[] }[];
}

interface WeighedDoubt extends Doubt {
  /** The sum over the occurrences of the model's doubt. */
  doubt: number;
  /** How sure the model is of the words on either side of the example. The surer, the more typical it is. */
  clearness: number;
}

// The errors to expect from the model's doubt, and from each occurrence, since it repeats some with full confidence.
const PAIR = { doubt: 1, each: 0.4 };
const WORD = { doubt: 0.3, each: 0.03 };
/** In addition to `WORD`. */
const LOOSE_WORD = { doubt: 2, each: 0.15 };
/** For two neighbours that the model elsewhere reads as one word. */
const INCONSISTENT_WEIGHT = 3;
const CHINESE = /^\p{Script=Han}+$/u;

/** The most promising first. Corrected words are not asked about. */
export function rankDoubts(sentences: Iterable<ReviewedSentence>): Doubt[] {
  const counts = new Map<string, number>();
  const found = new Map<string, WeighedDoubt>();
  for (const { start: sentence, tokens, correctedWords } of sentences) {
    const open = tokens.map(
      (token) => CHINESE.test(token.word) && !correctedWords.some((corrected) => overlap(corrected, token)),
    );
    for (const [at, { word, end }] of tokens.entries()) {
      tally(counts, word);
      if (open[at] && [...word].length > 1) note(found, sentence, tokens, at, at + 1);
      if (open[at] && open[at + 1] && tokens[at + 1].start === end) note(found, sentence, tokens, at, at + 2);
    }
  }
  return Array.from(found.values(), (evidence) => ({ evidence, worth: worthOf(evidence, counts) }))
    .sort((a, b) => b.worth - a.worth)
    .map(({ evidence: { words, count, example } }) => ({ words, count, example }));
}

function note(
  found: Map<string, WeighedDoubt>,
  sentence: number,
  tokens: CutToken[],
  first: number,
  next: number,
): void {
  const asked = tokens.slice(first, next);
  const words = asked.map(({ word }) => word);
  const example = { sentence, start: tokens[first].start, end: tokens[next - 1].end };
  const clearness = Math.min(tokens[first - 1]?.cutConfidence ?? 1, tokens[next]?.cutConfidence ?? 1);

  const key = words.join(' ');
  const evidence = found.get(key) ?? { words, count: 0, doubt: 0, example, clearness };
  found.set(key, evidence);
  evidence.count += 1;
  evidence.doubt += 1 - Math.max(...asked.map(({ cutConfidence }) => cutConfidence));
  if (clearness > evidence.clearness) Object.assign(evidence, { example, clearness });
}

function worthOf({ words, count, doubt }: WeighedDoubt, counts: Map<string, number>): number {
  const countOf = (word: string): number => counts.get(word) ?? 0;
  const errors = (rates: typeof WORD): number => rates.doubt * doubt + rates.each * count;
  if (words.length === 2) {
    // Dice's coefficient: the halves of a name seldom occur apart.
    const cohesion = (2 * count) / (countOf(words[0]) + countOf(words[1]) + 1);
    const weight = counts.has(words.join('')) ? INCONSISTENT_WEIGHT : 1;
    return weight * cohesion * errors(PAIR);
  }
  // Conversely, a word is more likely two if its parts are common words of the book.
  const [word] = words;
  const cuts = Array.from({ length: word.length - 1 }, (_, at) => at + 1);
  const apart = Math.max(...cuts.map((at) => Math.sqrt(countOf(word.slice(0, at)) * countOf(word.slice(at)))));
  const looseness = apart / (apart + count);
  return errors(WORD) + looseness * errors(LOOSE_WORD);
}
