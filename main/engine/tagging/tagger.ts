import type { Architecture } from '../network/architecture.ts';
import { opensWord } from '../network/labels.ts';
import type { Weights } from '../runtime/arrays.ts';
import type { RuntimeOptions } from '../runtime/compile.ts';
import { type View, viewOf } from '../text/view.ts';
import { Alphabet } from './alphabet.ts';
import { Constraints } from './constraints.ts';
import { Decoder, type Reading } from './decoder.ts';
import { lexiconFeatures } from './lexicon-features.ts';
import type { Encoded } from './rows.ts';
import { NetworkScorer } from './scorer.ts';
import type { SentenceTagger, Tagging } from './tokens.ts';
import { WordList } from './word-list.ts';

/** All that tagging needs. */
export interface Model {
  architecture: Architecture;
  alphabet: string;
  tags: string[];
  punctuationTags: string[];
  generalLexicon: WordList;
  /** A vanilla model's, or a domain-mixed model's with one domain type folded in. */
  weights: Weights;
  learnedWords?: WordList;
  /** Replaces `WORD_WEIGHT`. */
  wordWeight?: number;
}

/** How many characters' potentials are held at once. */
const CHUNK = 32_768;
/** Each word multiplies a path's weight by this. Outside its corpus a model cuts too often; the value is tuned on dev files. */
const WORD_WEIGHT = 0.6;
const NO_WORDS = new WordList([]);
const NO_READING: Reading = { labels: new Uint16Array(), words: [], logProbability: 0 };

export class Tagger implements SentenceTagger {
  private model: Model;
  private decoder: Decoder;
  private readonly alphabet: Alphabet;
  private readonly constraints: Constraints;
  private readonly scorer: NetworkScorer;

  constructor(model: Model, options: RuntimeOptions = {}) {
    this.model = model;
    this.decoder = new Decoder(model.weights.transitions);
    this.alphabet = new Alphabet(model.alphabet);
    this.constraints = new Constraints(model.tags, model.punctuationTags);
    this.scorer = new NetworkScorer(model.architecture, options);
  }

  /** Goes on with a further trained model, without compiling again. */
  update(changes: Pick<Model, 'weights' | 'learnedWords' | 'wordWeight'>): void {
    this.model = { ...this.model, ...changes };
    this.decoder = new Decoder(changes.weights.transitions);
  }

  async tag(sentences: readonly string[]): Promise<Tagging[]> {
    const views = sentences.map(viewOf);
    return (await this.read(views)).map(({ words, logProbability }, i) => {
      const tokens = words.map(({ start: first, end: next, tag, confidence }) => {
        const [start, end] = [views[i].starts[first], views[i].ends[next - 1]];
        return { word: sentences[i].slice(start, end), tag: this.model.tags[tag], start, end, confidence };
      });
      return { tokens, logProbability };
    });
  }

  /** As `tag`, in the model's own terms. */
  async read(views: readonly View[]): Promise<Reading[]> {
    const readings: Reading[] = [];
    for (const chunk of chunksOf(views)) {
      const encoded = chunk.map(({ symbols }) => this.encode(symbols));
      const scored = await this.scorer.score(this.model.weights, encoded);
      scored.forEach((potentials, i) => {
        this.constraints.apply(chunk[i], potentials);
        weighWords(potentials, this.model.wordWeight ?? WORD_WEIGHT);
        readings.push(potentials.length > 0 ? this.decoder.decode(potentials) : NO_READING);
      });
    }
    return readings;
  }

  close(): Promise<void> {
    return this.scorer.close();
  }

  private encode(symbols: string): Encoded {
    const { generalLexicon, learnedWords = NO_WORDS } = this.model;
    return {
      indices: Int32Array.from(symbols, (symbol) => this.alphabet.indexOf(symbol)),
      features: lexiconFeatures(symbols.length, generalLexicon.matches(symbols), learnedWords.matches(symbols)),
    };
  }
}

function weighWords(potentials: Float32Array, weight: number): void {
  for (let i = 0; i < potentials.length; i++) if (opensWord(i)) potentials[i] *= weight;
}

function* chunksOf(views: readonly View[]): Generator<View[]> {
  let [first, length] = [0, 0];
  for (const [i, { symbols }] of views.entries()) {
    length += symbols.length;
    if (length < CHUNK && i < views.length - 1) continue;
    yield views.slice(first, i + 1);
    [first, length] = [i + 1, 0];
  }
}
