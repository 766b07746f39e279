// The files of data that a pack may hold, and how each is written.
import { gunzipSync, gzipSync } from 'node:zlib';
import { z } from 'zod';
import type { Weights } from '../runtime/arrays.ts';
import type { GeneralLexicon } from '../tagging/general-lexicon.ts';
import { WordList } from '../tagging/word-list.ts';
import type { Vocabulary } from '../text/vocabulary.ts';
import { type DiscoveryWeights, discoveryWeightsSchema } from './discovery-weights.ts';
import { type LearnedWord, learnedWordSchema } from './learned-words.ts';
import { type Replay, replaySchema } from './replay.ts';
import { decodeSafetensors, encodeSafetensors } from './safetensors.ts';
import { type Studied, studiedSchema } from './studied.ts';

export interface Parts {
  weights: Weights;
  generalLexicon: GeneralLexicon;
  vocabulary: Vocabulary;
  /** In a base pack. */
  replay: Replay;
  /** In a base pack, from format 2 on. */
  discovery: DiscoveryWeights;
  /** In an adapted pack. */
  learned: LearnedWord[];
  /** In one that learned from the user's sentences. */
  studied: Studied;
  /** In a taught pack: the weights that the taught domain type has of its own, and the words that it reads. */
  taughtWeights: Weights;
  taughtWords: LearnedWord[];
}

interface Codec<Value> {
  file: string;
  encode(value: Value): Uint8Array;
  decode(bytes: Buffer): Value;
}

const MOST_TEXT_BYTES = 500 * 2 ** 20;

const unzip = (bytes: Buffer): string => gunzipSync(bytes, { maxOutputLength: MOST_TEXT_BYTES }).toString();

function json<Value>(file: string, schema: z.ZodType<Value>): Codec<Value> {
  return {
    file,
    encode: (value) => gzipSync(JSON.stringify(value)),
    decode: (bytes) => schema.parse(JSON.parse(unzip(bytes))),
  };
}

function safetensors(file: string): Codec<Weights> {
  return {
    file,
    encode: (weights) => encodeSafetensors(weights, 'F16'),
    decode: (bytes) => decodeSafetensors(bytes).weights,
  };
}

const wordCounts = json('vocabulary.json.gz', z.array(z.tuple([z.string(), z.int()])));

export const PARTS: { [Name in keyof Parts]: Codec<Parts[Name]> } = {
  weights: safetensors('weights.safetensors'),
  // Each array of bytes is one line of base64, and then each word is one line.
  generalLexicon: {
    file: 'general-lexicon.txt.gz',
    encode: ({ list, frequencies, classes }) =>
      gzipSync(
        [...[frequencies, classes].map((bytes) => Buffer.from(bytes).toString('base64')), ...list.words].join('\n'),
      ),
    decode(bytes) {
      const lines = unzip(bytes).split('\n');
      const [frequencies, classes] = lines.splice(0, 2).map((line) => Buffer.from(line, 'base64'));
      return { list: new WordList(lines), frequencies, classes };
    },
  },
  vocabulary: {
    file: wordCounts.file,
    // Sorted: the order in which words first came would spell out the corpus's opening.
    encode: (vocabulary) => wordCounts.encode([...vocabulary].sort(([a], [b]) => (a < b ? -1 : 1))),
    decode: (bytes) => new Map(wordCounts.decode(bytes)),
  },
  replay: json('replay.json.gz', replaySchema),
  discovery: json('discovery.json.gz', discoveryWeightsSchema),
  learned: json('learned.json.gz', z.array(learnedWordSchema)),
  studied: json('studied.json.gz', studiedSchema),
  taughtWeights: safetensors('taught.safetensors'),
  taughtWords: json('taught-words.json.gz', z.array(learnedWordSchema)),
};
