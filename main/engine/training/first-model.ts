// The model from which a training starts.
import { adapterPlan } from '../network/adapters.ts';
import { encoderOf } from '../network/encoders/index.ts';
import { setEmbedding } from '../network/encoders/table.ts';
import { FREQUENCIES, LEXICON_FEATURES } from '../network/feature-layout.ts';
import { headPlan, type Inventory, languagePlan } from '../network/parameters.ts';
import { only, weightsOf } from '../network/weight-plan.ts';
import { type Bert, BERT_TOKENS } from '../packs/bert.ts';
import { Random } from '../random.ts';
import type { Weights } from '../runtime/arrays.ts';
import { Alphabet, MARKS } from '../tagging/alphabet.ts';
import type { GeneralLexicon } from '../tagging/general-lexicon.ts';
import { lexiconFeatures } from '../tagging/lexicon-features.ts';
import type { Model } from '../tagging/tagger.ts';
import { viewOf } from '../text/view.ts';
import { guessPlan } from './language-training.ts';
import type { Embeddings } from './pretrained.ts';
import type { Recipe } from './recipe.ts';
import type { SourceCorpus } from './source-corpus.ts';

/** Enough of each corpus for a mean. */
const SENTENCES_AVERAGED = 500;

/** `encoder` has at least the weights of the recipe's, unless that is to be new too. */
function untrained(
  source: SourceCorpus,
  recipe: Recipe,
  generalLexicon: GeneralLexicon,
  alphabet: string,
  encoder?: Weights,
): Model {
  const { architecture, seed, wordWeight } = recipe;
  const { tags, punctuationTags } = source;
  const inventory = inventoryOf({ alphabet, tags });
  const planned = encoderOf(architecture).plan(architecture, inventory.symbols);
  const plan = { ...(encoder ? {} : planned), ...adapterPlan(architecture), ...headPlan(architecture, inventory) };
  const weights = {
    ...only(encoder ?? {}, (name) => name in planned),
    ...weightsOf(plan, new Random(seed, 'weights')),
    // With numbers of their own, the language models are the same however they are joined.
    ...weightsOf(
      { ...languagePlan(architecture, inventory), ...guessPlan(architecture, inventory) },
      new Random(seed, 'language'),
    ),
  };
  // The features that a recipe may leave out start with no effect, so that a later training can bring them in.
  weights['lexicon.weight']?.data.fill(0, FREQUENCIES * architecture.lexicon);
  return { architecture, alphabet, tags, punctuationTags, generalLexicon, weights, wordWeight };
}

export function inventoryOf({ alphabet, tags }: Pick<Model, 'alphabet' | 'tags'>): Inventory {
  return { symbols: new Alphabet(alphabet).size, tags: tags.length };
}

/** A model that goes on from all of `earlier`'s weights. */
export function modelAfter(earlier: Model, source: SourceCorpus, recipe: Recipe, lexicon: GeneralLexicon): Model {
  const model = untrained(source, recipe, lexicon, earlier.alphabet, earlier.weights);
  return { ...model, punctuationTags: earlier.punctuationTags, weights: { ...model.weights, ...earlier.weights } };
}

/** A model on the encoder of a compact one. */
export function newModelFrom(donor: Model, source: SourceCorpus, recipe: Recipe, lexicon: GeneralLexicon): Model {
  const { architecture } = recipe;
  const borrowed = encoderOf(architecture).borrow?.(
    { ...donor, usualFeatures: usualFeatures(donor, source) },
    architecture,
  );
  return untrained(source, recipe, lexicon, donor.alphabet, borrowed ?? donor.weights);
}

function usualFeatures({ generalLexicon }: Model, { parts }: SourceCorpus): Float64Array {
  const sums = new Float64Array(LEXICON_FEATURES);
  let characters = 0;
  for (const { symbols } of parts.flatMap(({ examples }) => examples.slice(0, SENTENCES_AVERAGED))) {
    const features = lexiconFeatures(symbols.length, generalLexicon, generalLexicon.list.matches(symbols), []);
    features.forEach((value, i) => (sums[i % LEXICON_FEATURES] += value));
    characters += symbols.length;
  }
  return sums.map((sum) => sum / characters);
}

/** A model with an encoder of its own. */
export function newModel(
  source: SourceCorpus,
  recipe: Recipe,
  generalLexicon: GeneralLexicon,
  embeddings: Embeddings,
): Model {
  const model = untrained(
    source,
    recipe,
    generalLexicon,
    [...new Set([...source.symbols, ...embeddings.keys()])].sort().join(''),
  );
  const alphabet = new Alphabet(model.alphabet);
  for (const [symbol, vector] of embeddings) setEmbedding(model.weights, alphabet.indexOf(symbol), vector);
  encoderOf(model.architecture).start?.(model.weights, model.architecture);
  return model;
}

/** A model on a published BERT, and the token of that BERT for each index of its alphabet. */
export function newModelOn(
  bert: Bert,
  source: SourceCorpus,
  recipe: Recipe,
  generalLexicon: GeneralLexicon,
): { model: Model; tokens: string[] } {
  // The view folds several spellings into a symbol. BERT knows best the one that texts use most, so that comes last.
  const spellings = [...bert.tokens.keys()].filter((token) => [...token].length === 1);
  const own = spellings.filter((token) => viewOf(token).symbols === token);
  const common = source.spellings.map((spelling) =>
    bert.tokens.has(spelling) ? spelling : spelling.normalize('NFKC').toLowerCase(),
  );
  const tokenOf = new Map<string, string>();
  for (const token of [...spellings, ...own, ...common]) {
    const { symbols } = viewOf(token);
    if (symbols.length === 1 && bert.tokens.has(token)) tokenOf.set(symbols, token);
  }

  const symbols = [...tokenOf.keys()].sort();
  const { unknown, opening, closing } = BERT_TOKENS;
  const tokens = [unknown, unknown, opening, closing, ...symbols.map((symbol) => tokenOf.get(symbol) ?? unknown)];
  const encoder = bert.encoderWeights(recipe.architecture, tokens);
  return { model: untrained(source, recipe, generalLexicon, MARKS + symbols.join(''), encoder), tokens };
}
