// A BERT's folder as a model hub has it, with random weights.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { normal } from '../../main/engine/network/weight-plan.ts';
import { encodeSafetensors } from '../../main/engine/packs/safetensors.ts';
import { Random } from '../../main/engine/random.ts';
import { floats } from '../../main/engine/runtime/arrays.ts';
import { scratchFolder } from './texts.ts';

export function writeBert({ tokens, hidden = 24, layers = 2, tensors = {}, config = {} }) {
  const random = new Random('bert');
  const inner = 16;
  const embedding = (name, rows) => ({
    [`bert.embeddings.${name}_embeddings.weight`]: normal(random, [rows, hidden], 1),
  });
  const dense = (name, from, to) => ({
    [`${name}.weight`]: normal(random, [to, from], 0.1),
    [`${name}.bias`]: normal(random, [to], 0.1),
  });
  const norm = (name) => ({
    [`${name}.LayerNorm.gamma`]: floats([hidden], 1),
    [`${name}.LayerNorm.beta`]: floats([hidden]),
  });
  const layer = (name) => [
    ...['self.query', 'self.key', 'self.value', 'output.dense'].map((part) =>
      dense(`${name}.attention.${part}`, hidden, hidden),
    ),
    norm(`${name}.attention.output`),
    dense(`${name}.intermediate.dense`, hidden, inner),
    dense(`${name}.output.dense`, inner, hidden),
    norm(`${name}.output`),
  ];
  const weights = Object.assign(
    embedding('word', tokens.length),
    embedding('position', 64),
    embedding('token_type', 2),
    norm('bert.embeddings'),
    ...Array.from({ length: layers }, (_, i) => layer(`bert.encoder.layer.${i}`)).flat(),
    tensors,
  );
  const sizes = { num_hidden_layers: layers, hidden_size: hidden, num_attention_heads: 2, intermediate_size: inner };
  const folder = scratchFolder();
  writeFileSync(join(folder, 'config.json'), JSON.stringify({ ...sizes, max_position_embeddings: 64, ...config }));
  writeFileSync(join(folder, 'vocab.txt'), tokens.join('\n'));
  writeFileSync(join(folder, 'model.safetensors'), encodeSafetensors(weights, 'F32'));
  return folder;
}
