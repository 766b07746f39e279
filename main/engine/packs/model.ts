// A pack's weights as a network takes them. It brings TensorFlow.js with it, which `pack.ts` does without.
import { isDeepStrictEqual } from 'node:util';
import { modelProblems } from '../errors/models.ts';
import { foldDomain } from '../network/mixed-parameters.ts';
import { splitWeights } from '../network/parameters.ts';
import type { Weights } from '../runtime/arrays.ts';
import type { Model } from '../tagging/tagger.ts';
import { Bert } from './bert.ts';
import { trustedWords } from './learned-words.ts';
import { domainTypes, type Manifest, TAUGHT, type Taught } from './manifest.ts';
import type { Pack } from './pack.ts';

/** A pack leaves out the weights of a published BERT that its manifest names. */
export function ownWeights({ encoder }: Pick<Manifest, 'encoder'>, weights: Weights): Weights {
  return encoder ? splitWeights(weights).rest : weights;
}

/**
 * The model for domain type number `domain`. S is the source's, so where there is an ST_1 it lacks the book's words.
 * `encoderFolder` has the BERT that the manifest names, if it names one. Without it, the model lacks those weights.
 */
export function modelOf(pack: Pack, domain = 0, encoderFolder?: string): Model {
  const { architecture, alphabet, tags, punctuationTags, wordWeight, adaption } = pack.manifest;
  if (adaption?.taught && domainTypes(pack.manifest)[domain] === TAUGHT)
    return taughtModel(pack, adaption.taught, modelOf(pack, domain - 1, encoderFolder));
  const weights = { ...(encoderFolder && publishedWeights(pack, encoderFolder)), ...pack.read('weights') };
  return {
    architecture,
    alphabet,
    tags,
    punctuationTags,
    wordWeight,
    generalLexicon: pack.read('generalLexicon'),
    weights: adaption ? foldDomain(weights, domain) : weights,
    learnedWords: trustedWords(domain > 0 || adaption?.subdomains.length === 0 ? pack.read('learned') : []),
    // Counts made with an adapted pack of format 1 must come out the same again.
    joinsNames: !adaption || pack.manifest.format > 1,
  };
}

/** What teaching changed takes the place of that part of the domain type from which it started. */
function taughtModel(pack: Pack, { tags, punctuationTags, upos }: Taught, start: Model): Model {
  const weights = { ...start.weights, ...pack.read('taughtWeights') };
  const learnedWords = trustedWords(pack.read('taughtWords'), upos);
  return { ...start, tags, punctuationTags, weights, learnedWords };
}

function publishedWeights(pack: Pack, folder: string): Weights {
  const { encoder, architecture } = pack.manifest;
  if (!encoder) return {};
  const bert = new Bert(folder);
  if (!isDeepStrictEqual(bert.checksums, encoder.files)) throw modelProblems.encoderAltered(pack.name);
  return bert.encoderWeights(architecture, encoder.tokens.split(' '));
}
