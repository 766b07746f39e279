// What an adaption starts from, what it carries from one iteration to the next, and the model that this amounts to.
import { branchWeights, type DomainSizes, foldDomain, mixedWeights } from '../network/mixed-parameters.ts';
import type { Branch } from '../network/networks.ts';
import type { LearnedWord } from '../packs/learned-words.ts';
import type { Replay } from '../packs/replay.ts';
import { Random } from '../random.ts';
import type { Weights } from '../runtime/arrays.ts';
import type { Model } from '../tagging/tagger.ts';
import type { UserWords } from '../text/tokens.ts';
import type { Vocabulary } from '../text/vocabulary.ts';
import { type Learner, newAdam } from '../training/adam.ts';
import { TargetLexicon } from './lexicon.ts';
import { iterationsOf, networkOf } from './methods.ts';
import type { Settings } from './settings.ts';

/** The base pack, read, and the user's lists. */
export interface AdaptionSource {
  model: Model;
  vocabulary: Vocabulary;
  replay: Replay;
  userWords: UserWords;
}

type Base = Pick<AdaptionSource, 'model'>;

/** All that one iteration hands to the next. */
export interface AdaptionState extends Learner {
  lexicon: TargetLexicon;
  /** ST_1, ST_2 … */
  subdomains: { sentence: number; labels: Uint16Array }[][];
}

export function domainSizesOf(settings: Settings): DomainSizes {
  return { network: networkOf(settings), types: 1 + iterationsOf(settings), embedding: settings.embedding };
}

/** T_1 = S, on which the base model is already trained. L_tgt starts with the words `discovered`. */
export function firstState({ model }: Base, settings: Settings, discovered: LearnedWord[] = []): AdaptionState {
  const random = new Random(settings.seed, 'weights');
  const weights = mixedWeights(model.weights, model.architecture, domainSizesOf(settings), random);
  return { weights, adam: newAdam(), lexicon: new TargetLexicon(discovered), subdomains: [] };
}

/** One branch's weights, the frozen ones included, for the domain types that exist so far. */
export function weightsSoFar({ model }: Base, { weights, subdomains }: AdaptionState, branch: Branch): Weights {
  return branchWeights({ ...model.weights, ...weights }, branch, 1 + subdomains.length);
}

/** M_i, as it tags through this branch under domain type number `domain`. S does without the book's words. */
export function modelSoFar(source: Base, state: AdaptionState, branch: Branch, domain: number): Model {
  const weights = foldDomain(weightsSoFar(source, state, branch), domain);
  return { ...source.model, weights, learnedWords: domain > 0 ? state.lexicon.trusted : new Map() };
}
