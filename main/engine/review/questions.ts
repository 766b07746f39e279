// What can be asked about a tagged book, and what the book tells of each question. There are two kinds: is this one
// word, with this tag, and are these two neighbours really two words?
import { tally } from '../tally.ts';
import { overlap } from '../text/spans.ts';
import type { CorrectedWord, Token } from '../text/tokens.ts';
import { viewOf } from '../text/view.ts';
import type { Vocabulary } from '../text/vocabulary.ts';

export interface ReviewedSentence {
  start: number;
  tokens: Token[];
  correctedWords: CorrectedWord[];
}

export interface Question {
  /** One word, or some neighbours. */
  words: string[];
  /** That of the one word. */
  tag?: string;
  count: number;
  /** The occurrence to ask about, with UTF-16 offsets in its sentence. */
  example: { sentence: number; start: number; end: number };
}

export type WordCues = Record<'count' | 'doubt' | 'familiar' | 'long' | 'loose' | 'usualTag', number>;
export type PairCues = Record<'count' | 'doubt' | 'familiar' | 'long' | 'bound' | 'joined', number>;

interface Gathered extends Question {
  /** The sum over the occurrences of the log odds of an error, by the model. */
  doubt: number;
  /** That of the example, which is the surest: if even it is wrong, the rest are. */
  leastDoubt: number;
}

const CHINESE = /^\p{Script=Han}+$/u;
/** Beyond this, the model's being surer tells no more. */
const LEAST_CHANCE = 0.002;

/** `vocabulary` is that of the model's source. Corrected words are not asked about. */
export function* questionsIn(
  sentences: Iterable<ReviewedSentence>,
  vocabulary: Vocabulary,
): Generator<{ question: Question; cues: WordCues | PairCues }> {
  const counts = new Map<string, number>();
  const found = new Map<string, Gathered>();
  for (const { start: sentence, tokens, correctedWords } of sentences) {
    const open = tokens.map(
      (token) => CHINESE.test(token.word) && !correctedWords.some((corrected) => overlap(corrected, token)),
    );
    for (const [at, { word, tag, start, end, confidence, cutConfidence }] of tokens.entries()) {
      tally(counts, word);
      if (!open[at]) continue;
      note(found, { words: [word], tag, example: { sentence, start, end } }, confidence);
      const next = tokens[at + 1];
      if (!open[at + 1] || next.start !== end) continue;
      const pair = { words: [word, next.word], example: { sentence, start, end: next.end } };
      note(found, pair, Math.max(cutConfidence, next.cutConfidence));
    }
  }
  const inSource = new Map(Array.from(counts.keys(), (word) => [word, vocabulary.get(viewOf(word).symbols) ?? 0]));
  for (const gathered of found.values()) {
    const { words, tag, count, example } = gathered;
    yield { question: { words, tag, count, example }, cues: cuesOf(gathered, counts, inSource) };
  }
}

function note(found: Map<string, Gathered>, question: Omit<Question, 'count'>, confidence: number): void {
  const doubt = Math.log((1 - confidence + LEAST_CHANCE) / (confidence + LEAST_CHANCE));
  const key = `${question.words.join(' ')}/${question.tag ?? ''}`;
  const gathered = found.get(key) ?? { ...question, count: 0, doubt: 0, leastDoubt: doubt };
  found.set(key, gathered);
  gathered.count += 1;
  gathered.doubt += doubt;
  if (doubt < gathered.leastDoubt) Object.assign(gathered, { example: question.example, leastDoubt: doubt });
}

function cuesOf({ words, count, doubt }: Gathered, inBook: Vocabulary, inSource: Vocabulary): WordCues | PairCues {
  const countOf = (word: string): number => inBook.get(word) ?? 0;
  const text = words.join('');
  const shared = {
    count: Math.log(count),
    doubt: doubt / count,
    familiar: Math.log1p(Math.min(...words.map((word) => inSource.get(word) ?? 0))),
    long: Number([...text].length > 2),
  };
  // Half of a name seldom occurs without the other, and may be joined to it elsewhere.
  if (words.length > 1)
    return { ...shared, bound: Math.log(count / Math.min(...words.map(countOf))), joined: Number(inBook.has(text)) };
  // Conversely, a word is more likely two if its parts are common words of the book.
  const cuts = Array.from({ length: text.length - 1 }, (_, at) => at + 1);
  const apart = Math.max(0, ...cuts.map((at) => Math.sqrt(countOf(text.slice(0, at)) * countOf(text.slice(at)))));
  return { ...shared, loose: apart / (apart + count), usualTag: count / countOf(text) };
}
