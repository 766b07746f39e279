import { frameOf } from '../network/architecture.ts';
import type { Batch, LabelledBatch } from '../network/batch.ts';
import type { Random } from '../random.ts';
import { type FloatArray, floats, type NdArray } from '../runtime/arrays.ts';
import { Alphabet } from '../tagging/alphabet.ts';
import { lexiconFeatures } from '../tagging/lexicon-features.ts';
import { type Encoded, pack } from '../tagging/rows.ts';
import type { Model } from '../tagging/tagger.ts';
import type { Match, WordMatch, WordList } from '../tagging/word-list.ts';
import { ROLES } from '../text/labels.ts';
import type { Vocabulary } from '../text/vocabulary.ts';
import type { Example } from './examples.ts';
import { generalMatches, imaginedMatches } from './lexicon-noise.ts';
import type { Dropout } from './recipe.ts';

export interface ExampleRow {
  examples: Example[];
  /** The words really learned from these sentences' book. Source sentences have none, and get imagined ones. */
  learnedWords?: WordList;
}

/** How often a learned word is hidden, so that the weights learn it too. */
const HIDE_LEARNED = 0.2;

/** The same for a bigram: most of a new text's are unknown, or share their number with another. */
const HIDE_BIGRAM = 0.3;

function hideBigrams({ bigramsBefore, bigramsAfter }: Batch<NdArray>, random: Random): void {
  for (let t = 1; t < bigramsBefore.data.length; t++)
    if (random.chance(HIDE_BIGRAM)) bigramsBefore.data[t] = bigramsAfter.data[t - 1] = 0;
}

/** Turns rows of examples into what the network reads, with all of a step's noise. */
export class BatchMaker {
  private readonly model: Model;
  private readonly alphabet: Alphabet;
  private readonly vocabulary: Vocabulary;
  private readonly dropout: Dropout;

  constructor(model: Model, vocabulary: Vocabulary, dropout: Dropout) {
    this.model = model;
    this.alphabet = new Alphabet(model.alphabet);
    this.vocabulary = vocabulary;
    this.dropout = dropout;
  }

  make(rows: ExampleRow[], random: Random): LabelledBatch<NdArray> {
    const encoded = rows.map((row) => row.examples.map((example) => this.encode(example, row.learnedWords, random)));
    const { architecture } = this.model;
    const batch = pack(encoded, architecture.window, frameOf(architecture));
    if (architecture.bigrams) hideBigrams(batch, random);
    return {
      ...batch,
      ...this.answers(rows),
      dropout: this.dropoutMask(rows.length, random),
    };
  }

  private encode(example: Example, learnedWords: WordList | undefined, random: Random): Encoded {
    const { alphabet } = this;
    const { symbols } = example;
    const { generalLexicon } = this.model;
    const { general, learned } = this.matches(example, learnedWords, random);
    const indices = Int32Array.from(symbols, (symbol) =>
      random.chance(this.dropout.symbols) ? alphabet.unknownIndexOf(symbol) : alphabet.indexOf(symbol),
    );
    return { indices, features: lexiconFeatures(symbols.length, generalLexicon, general, learned) };
  }

  /** The second paper's features have no learned words, and no noise. */
  private matches(
    example: Example,
    learnedWords: WordList | undefined,
    random: Random,
  ): { general: WordMatch[]; learned: Match[] } {
    const { list } = this.model.generalLexicon;
    if (this.model.architecture.features !== 'all') return { general: list.matches(example.symbols), learned: [] };
    const general = generalMatches(example, list, this.vocabulary, random);
    const learned =
      learnedWords?.matches(example.symbols).filter(() => !random.chance(HIDE_LEARNED)) ??
      imaginedMatches(example, general, this.vocabulary, random);
    return { general, learned };
  }

  private answers(
    rows: ExampleRow[],
  ): Pick<LabelledBatch<NdArray>, 'opens' | 'closes' | 'real' | 'gold' | 'goldTransitions'> {
    const { window } = this.model.architecture;
    const frame = frameOf(this.model.architecture);
    const size = ROLES * this.model.tags.length;
    const [opens, closes, real] = [1, 1, 0].map((value) => floats([rows.length, window], value));
    const gold = floats([rows.length, window, size]);
    const goldTransitions = floats([size, size]);
    rows.forEach(({ examples }, row) => {
      let at = row * window;
      for (const { labels } of examples) {
        at += frame;
        opens.data.fill(0, at + 1, at + labels.length);
        closes.data.fill(0, at, at + labels.length - 1);
        labels.forEach((label, t) => {
          if (t > 0) goldTransitions.data[labels[t - 1] * size + label]++;
          real.data[at] = gold.data[at * size + label] = 1;
          at++;
        });
        at += frame;
      }
    });
    return { opens, closes, real, gold, goldTransitions };
  }

  private dropoutMask(rows: number, random: Random): FloatArray {
    const { window, hidden } = this.model.architecture;
    const { vectors, elements } = this.dropout;
    const mask = floats([rows, window, hidden], 1 / (1 - elements));
    // Drawing the gaps between dropped elements takes far fewer numbers than deciding on each one.
    const gap = (): number => Math.floor(Math.log(1 - random.uniform()) / Math.log(1 - elements));
    if (elements > 0) for (let at = gap(); at < mask.data.length; at += 1 + gap()) mask.data[at] = 0;
    for (let at = 0; at < mask.data.length; at += hidden)
      if (random.chance(vectors)) mask.data.fill(0, at, at + hidden);
    return mask;
  }
}
