import { expect, test } from 'vitest';
import { tagInBatches } from '../../../main/engine/tagging/stream.ts';

const SENTENCES = [...'甲乙丙丁戊'].map((text, start) => ({ text, start }));

/** Each call ends sooner than the one before. */
function slowTagger(failsOn) {
  const tagger = {
    batchCharacters: 1,
    begun: 0,
    ended: 0,
    async tag([text]) {
      await new Promise((resolve) => setTimeout(resolve, 30 - 5 * tagger.begun++));
      tagger.ended++;
      if (text === failsOn) throw new Error(text);
      return [text];
    },
  };
  return tagger;
}

test('batches come in order, with the tagger one ahead and no more', async () => {
  const tagger = slowTagger();
  const seen = [];
  for await (const { taggings } of tagInBatches(SENTENCES, tagger)) seen.push(`${taggings}${tagger.begun}`);
  expect(seen).toEqual(['甲2', '乙3', '丙4', '丁5', '戊5']);
});

test('a failure comes in its turn, and nothing is still running after it', async () => {
  const tagger = slowTagger('乙');
  const seen = [];
  const reading = async () => {
    for await (const { taggings } of tagInBatches(SENTENCES, tagger)) seen.push(...taggings);
  };
  await expect(reading()).rejects.toThrow('乙');
  expect([seen, tagger.ended]).toEqual([['甲'], tagger.begun]);
});
