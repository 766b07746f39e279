// Reads a published BERT, a folder with config.json, vocab.txt and model.safetensors, into this network's terms.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { sha256 } from '../checksum.ts';
import { modelProblems } from '../errors/models.ts';
import type { Architecture, EncoderSizes } from '../network/architecture.ts';
import { bertWeights } from '../network/encoders/bert.ts';
import type { FloatArray, Weights } from '../runtime/arrays.ts';
import { CONFIG_FILE, VOCABULARY_FILE, WEIGHTS_FILE } from './bert-files.ts';
import { decodeSafetensors } from './safetensors.ts';

const size = z.int().positive();
/** The literals are what `network/encoders/transformer.ts` computes. */
const configSchema = z.object({
  num_hidden_layers: size,
  hidden_size: size,
  num_attention_heads: size,
  intermediate_size: size,
  max_position_embeddings: size,
  hidden_act: z.literal('gelu').optional(),
  position_embedding_type: z.literal('absolute').optional(),
  layer_norm_eps: z.literal(1e-12).optional(),
});

export const BERT_TOKENS = { unknown: '[UNK]', opening: '[CLS]', closing: '[SEP]' };

export class Bert {
  readonly sizes: EncoderSizes;
  /** Each token's row in `embeddings`. */
  readonly tokens: Map<string, number>;
  /** The SHA-256 of each file. */
  readonly checksums: Record<string, string> = {};
  private readonly folder: string;
  private readonly tensors: Weights = {};

  constructor(folder: string) {
    this.folder = folder;
    const read = (file: string): Buffer => {
      const bytes = readFileSync(join(folder, file));
      this.checksums[file] = sha256(bytes);
      return bytes;
    };
    try {
      const config = configSchema.parse(JSON.parse(read(CONFIG_FILE).toString()));
      this.sizes = {
        window: config.max_position_embeddings,
        layers: config.num_hidden_layers,
        hidden: config.hidden_size,
        heads: config.num_attention_heads,
        feedForward: config.intermediate_size,
      };
      this.tokens = new Map(
        read(VOCABULARY_FILE)
          .toString()
          .split(/\r?\n/)
          .map((token, row) => [token, row]),
      );
      const { weights } = decodeSafetensors(read(WEIGHTS_FILE), (name) =>
        /^(bert\.)?(embeddings\.\w+\.|encoder\.)/.test(name),
      );
      for (const [name, tensor] of Object.entries(weights)) {
        this.tensors[
          name
            .replace(/^bert\./, '')
            .replace(/gamma$/, 'weight')
            .replace(/beta$/, 'bias')
        ] = tensor;
      }
    } catch {
      throw modelProblems.notABert(folder);
    }
  }

  /** A token's embedding. */
  embeddingOf(token: string): Float32Array {
    const { hidden } = this.sizes;
    const row = this.tokens.get(token) ?? Infinity;
    const embedding = this.tensor('embeddings.word_embeddings.weight').data.subarray(row * hidden, (row + 1) * hidden);
    if (embedding.length < hidden) throw modelProblems.notABert(this.folder);
    return embedding;
  }

  /** The weights of its first layers, for an alphabet whose indices stand for `tokens`. */
  encoderWeights(architecture: Architecture, tokens: string[]): Weights {
    const embeddings = tokens.map((token) => this.embeddingOf(token));
    return bertWeights(architecture, (name) => this.tensor(name), embeddings);
  }

  private tensor(name: string): FloatArray {
    if (!this.tensors[name]) throw modelProblems.notABert(this.folder);
    return this.tensors[name];
  }
}
