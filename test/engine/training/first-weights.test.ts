import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { encodeSafetensors } from '../../../main/engine/packs/safetensors.ts';
import { WordList } from '../../../main/engine/tagging/word-list.ts';
import { newModel } from '../../../main/engine/training/base-training.ts';
import { cutEmbeddings } from '../../../main/engine/training/pretrained.ts';
import { recipeSchema } from '../../../main/engine/training/recipe.ts';
import { scratchFolder } from '../../support/texts.ts';
import { CORPUS } from '../../support/tiny-model.ts';

const dot = (a, b) => a.reduce((sum, value, i) => sum + value * b[i], 0);

test("a new encoder's heads look at the characters at −1, +1, −2 and +2", () => {
  const { weights, architecture } = newModel(CORPUS, recipeSchema.parse({}), WordList.of([]), new Map());
  const { hidden, heads, window } = architecture;
  const size = hidden / heads;
  const project = (part, head, t) => {
    const position = weights['encoder.positions'].data.subarray(t * hidden, (t + 1) * hidden);
    const { data } = weights[`encoder.0.${part}.weight`];
    return Array.from({ length: size }, (_, j) =>
      position.reduce((sum, x, i) => sum + x * data[i * hidden + head * size + j], 0),
    );
  };
  const favourite = (head) => {
    const scores = Array.from({ length: window }, (_, t) => dot(project('query', head, 20), project('key', head, t)));
    return scores.indexOf(Math.max(...scores)) - 20;
  };
  expect([0, 1, 2, 3].map(favourite)).toEqual([-1, 1, -2, 2]);
});

test("a BERT's embeddings keep their neighbours when narrowed, under the view's symbols", async () => {
  const rows = {
    '[PAD]': [0, 0, 0, 1],
    江: [1, 0.1, 0, 0],
    河: [1, 0, 0.1, 0],
    马: [0, 1, 0, 0.1],
    馬: [0, 1, 0.1, 0],
    驴: [0.1, 1, 0, 0],
    '##江': [0, 0, 1, 0],
  };
  const folder = scratchFolder();
  const table = { shape: [7, 4], data: Float32Array.from(Object.values(rows).flat()) };
  writeFileSync(join(folder, 'vocab.txt'), Object.keys(rows).join('\n'));
  await expect(cutEmbeddings(folder, 2)).rejects.toThrow(/not a BERT/);
  writeFileSync(
    join(folder, 'model.safetensors'),
    encodeSafetensors({ 'bert.embeddings.word_embeddings.weight': table }, 'F32'),
  );

  const { embeddings: cut } = await cutEmbeddings(folder, 2);
  const cosine = (a, b) => dot(cut.get(a), cut.get(b)) / dot(cut.get(a), cut.get(a));
  expect([...cut.keys()]).toEqual([...'江河马驴']);
  expect(Math.min(cosine('江', '河'), cosine('马', '驴'))).toBeGreaterThan(0.9);
  expect(cosine('江', '马')).toBeLessThan(-0.9);
});
