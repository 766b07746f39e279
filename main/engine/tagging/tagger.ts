import type { Architecture } from '../network/architecture.ts';
import type { Weights } from '../runtime/arrays.ts';
import type { RuntimeOptions } from '../runtime/compile.ts';
import { labelOf, roleIn, roleOf, ROLES } from '../text/labels.ts';
import type { UserWords, CorrectedWord, SentenceTagger, Tagging, Token } from '../text/tokens.ts';
import { viewOf } from '../text/view.ts';
import { Alphabet } from './alphabet.ts';
import { Constraints } from './constraints.ts';
import { Decoder, type Reading } from './decoder.ts';
import { entriesToJoin } from './entries.ts';
import type { GeneralLexicon } from './general-lexicon.ts';
import { lexiconFeatures } from './lexicon-features.ts';
import { type ListedWords, type Fixed, WordLists, type ViewedSentence, type TrustedWords } from './listed-words.ts';
import type { Encoded } from './rows.ts';
import { NetworkScorer } from './scorer.ts';
import { batchCharactersOf } from './stream.ts';
import type { Match } from './word-list.ts';

/** All that tagging needs. */
export interface Model {
  architecture: Architecture;
  alphabet: string;
  tags: string[];
  punctuationTags: string[];
  generalLexicon: GeneralLexicon;
  /** A vanilla model's, or a domain-mixed model's with one domain type folded in. */
  weights: Weights;
  learnedWords?: TrustedWords;
  /** Unless this is false, a learned name that is left in pieces is made one word. */
  joinsNames?: boolean;
  /** Each word multiplies a path's weight by this. Below 1, it offsets a model's leaning to cut unknown words. */
  wordWeight: number;
}

/** How many characters are in the works at once. */
const CHUNK = 65_536;
/** What a learned name or noun, or a dictionary entry, multiplies a path's weight by. */
const FAVOUR = 4;
const NO_READING: Reading = { labels: new Uint16Array(), words: [], roles: new Float32Array(), logProbability: 0 };

export class Tagger implements SentenceTagger {
  readonly batchCharacters: number;
  private readonly model: Model;
  private readonly alphabet: Alphabet;
  private readonly constraints: Constraints;
  private readonly scorer: NetworkScorer;
  private readonly decoder: Decoder;
  private lists: WordLists;

  constructor(model: Model, options: RuntimeOptions = {}) {
    this.batchCharacters = batchCharactersOf(model.architecture);
    this.model = model;
    this.alphabet = new Alphabet(model.alphabet);
    this.constraints = new Constraints(model.tags, model.punctuationTags);
    this.scorer = new NetworkScorer(model.architecture, model.weights, options);
    this.decoder = new Decoder(model.weights.transitions, {
      wordWeight: model.wordWeight,
      viterbi: model.architecture.decoding === 'viterbi',
    });
    this.lists = new WordLists(model.tags, model.learnedWords, {}, model.joinsNames);
  }

  /** Goes on with other lists of words, without compiling again. Calls that are under way keep theirs. */
  useWords(userWords: UserWords): void {
    this.lists = new WordLists(this.model.tags, this.model.learnedWords, userWords, this.model.joinsNames);
  }

  async tag(
    sentences: readonly string[],
    correctedWords: readonly (readonly CorrectedWord[])[] = [],
  ): Promise<Tagging[]> {
    const viewed = sentences.map((text, i) => Object.assign(viewOf(text), { text, correctedWords: correctedWords[i] }));
    return (await this.read(viewed)).map(({ words, logProbability }, i) => {
      const { text, starts, ends } = viewed[i];
      const tokens = words.map(({ start: first, end: next, tag, confidence, cutConfidence }) => {
        const start = starts[first];
        const end = ends[next - 1];
        return { word: text.slice(start, end), tag: this.model.tags[tag], start, end, confidence, cutConfidence };
      });
      return { tokens: withKeptTags(tokens, correctedWords[i]), logProbability };
    });
  }

  /** As `tag`, in the model's own terms. */
  async read(sentences: readonly ViewedSentence[]): Promise<Reading[]> {
    const { lists } = this;
    const readings: Reading[] = [];
    for (const chunk of chunksOf(sentences)) {
      const listed = chunk.map((sentence) => lists.lookUp(sentence, this.model.generalLexicon.list));
      const scored = this.scorer.score(chunk.map(({ symbols }, i) => this.encode(symbols, listed[i].matches)));
      // Each sentence is decoded as its scores arrive, while the network works on the others.
      const decoded = scored.map(async (potentials, i) => this.decode(chunk[i], listed[i], await potentials, lists));
      for (const reading of await Promise.all(decoded)) readings.push(reading);
    }
    return readings;
  }

  close(): Promise<void> {
    return this.scorer.close();
  }

  private encode(symbols: string, learned: Match[]): Encoded {
    const { generalLexicon: lexicon } = this.model;
    return {
      indices: this.alphabet.indicesOf(symbols),
      features: lexiconFeatures(symbols.length, lexicon, lexicon.list.matches(symbols), learned),
    };
  }

  private decode(sentence: ViewedSentence, listed: ListedWords, potentials: Float32Array, lists: WordLists): Reading {
    if (potentials.length === 0) return NO_READING;
    if (listed.distinctive.length === 0) return this.decodeUnder(sentence, listed, potentials);
    const reading = this.decodeUnder(sentence, listed, potentials.slice());
    const joined = entriesToJoin(listed, reading.words, ({ start, end }) =>
      [this.model.generalLexicon.list, lists].some((list) => list.has(sentence.symbols.slice(start, end))),
    );
    if (joined.length === 0) return reading;
    return this.decodeUnder(sentence, { ...listed, fixed: [...listed.fixed, ...joined] }, potentials);
  }

  private decodeUnder(sentence: ViewedSentence, { fixed, favoured }: ListedWords, potentials: Float32Array): Reading {
    this.constraints.apply(sentence, fixed, potentials);
    favour(potentials, favoured, ROLES * this.model.tags.length);
    return retag(this.decoder.decode(potentials), favoured);
  }
}

function withKeptTags(tokens: Token[], correctedWords: readonly CorrectedWord[] = []): Token[] {
  if (!correctedWords.some(({ keepsTag }) => keepsTag)) return tokens;
  const kept = new Map(correctedWords.filter(({ keepsTag }) => keepsTag).map(({ start, tag }) => [start, tag]));
  return tokens.map((token) => {
    const tag = kept.get(token.start);
    return tag ? { ...token, tag, confidence: token.cutConfidence } : token;
  });
}

/** Shares each word's factor among its characters. */
function favour(potentials: Float32Array, words: Fixed[], labels: number): void {
  for (const { start, end } of words.filter((word) => word.end - word.start > 1)) {
    const factor = FAVOUR ** (1 / (end - start));
    for (let t = start; t < end; t++) {
      for (let i = t * labels + roleIn(t - start, end - start); i < (t + 1) * labels; i += ROLES)
        potentials[i] *= factor;
    }
  }
}

/** Gives listed words their tags, in place. Only the cut of such a word is then in doubt. */
function retag(reading: Reading, listed: Fixed[]): Reading {
  if (listed.length === 0) return reading;
  const { words, labels } = reading;
  const wordAt = new Map(words.map((word) => [word.start, word]));
  for (const { start, end, tag } of listed) {
    const word = wordAt.get(start);
    if (tag === undefined || word?.end !== end) continue;
    Object.assign(word, { tag, confidence: word.cutConfidence });
    for (let t = start; t < end; t++) labels[t] = labelOf(tag, roleOf(labels[t]));
  }
  return reading;
}

function* chunksOf(sentences: readonly ViewedSentence[]): Generator<ViewedSentence[]> {
  let [first, length] = [0, 0];
  for (const [i, { symbols }] of sentences.entries()) {
    length += symbols.length;
    if (length < CHUNK && i < sentences.length - 1) continue;
    yield sentences.slice(first, i + 1);
    [first, length] = [i + 1, 0];
  }
}
