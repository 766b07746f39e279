// A compact model's encoder, made to serve another model as its pre-trained one.
import type { Architecture } from '../network/architecture.ts';
import { readsLexicon } from '../network/encoder.ts';
import { splitWeights } from '../network/parameters.ts';
import { floats, type Weights } from '../runtime/arrays.ts';
import { LEXICON_FEATURES, lexiconFeatures } from '../tagging/lexicon-features.ts';
import type { Model } from '../tagging/tagger.ts';
import type { SourceCorpus } from './source-corpus.ts';

/** Enough of each corpus for a mean. */
const SENTENCES_AVERAGED = 500;

/** What the lexicon features add to the donor's input, on average over the source: [H]. */
function usualInput({ weights, generalLexicon }: Model, { parts }: SourceCorpus): Float32Array {
  const sums = new Float64Array(LEXICON_FEATURES);
  let characters = 0;
  for (const { symbols } of parts.flatMap(({ examples }) => examples.slice(0, SENTENCES_AVERAGED))) {
    const features = lexiconFeatures(symbols.length, generalLexicon, generalLexicon.list.matches(symbols), []);
    features.forEach((value, i) => (sums[i % LEXICON_FEATURES] += value));
    characters += symbols.length;
  }
  const [{ data: matrix }, { data: bias }] = [weights['encoder.lexicon.weight'], weights['encoder.lexicon.bias']];
  return bias.map((start, h) =>
    sums.reduce((sum, of, f) => sum + (of / characters) * matrix[f * bias.length + h], start),
  );
}

/** An encoder that loses its lexicon input gets that input's mean in its place, the same for every character. */
export function borrowedEncoder(donor: Model, sizes: Architecture, source: SourceCorpus): Weights {
  const { encoder } = splitWeights(donor.weights);
  const { layers, window, hidden } = sizes;
  if (layers === 0) return encoder;
  const losesInput = readsLexicon(donor.architecture) && !readsLexicon(sizes);
  const lost = losesInput ? usualInput(donor, source) : new Float32Array(hidden);
  const positions = encoder['encoder.positions'].data.subarray(0, window * hidden);
  return {
    'encoder.lexicon.weight': floats([LEXICON_FEATURES, hidden]),
    'encoder.lexicon.bias': floats([hidden]),
    ...encoder,
    'encoder.positions': { shape: [window, hidden], data: positions.map((value, i) => value + lost[i % hidden]) },
  };
}
