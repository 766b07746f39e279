import fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { Tagger } from '../../../main/engine/tagging/tagger.ts';
import { windowsOver } from '../../../main/engine/tagging/windows.ts';
import { randomModel, RECIPE, TEXTS } from '../../support/tiny-model.ts';

// What is tested here must hold whatever the weights, so they are random.
const tagger = new Tagger(randomModel());
afterAll(() => tagger.close());

const tokensOf = async (text) => (await tagger.tag([text]))[0].tokens;

test('tokens are slices of any text, cover all but its white space, and split no grapheme', async () => {
  const awkward = fc.constantFrom(...'渡口船 \u3000\t\n7.%a…\u200d\u0301\ufe0f\u0600\ufeff👩🇸𠀀', '\ud800', 'http://');
  const unit = fc.oneof(
    awkward,
    awkward,
    fc.string({ unit: 'binary', maxLength: 1 }),
    fc.string({ unit: 'grapheme', maxLength: 1 }),
  );
  const property = fc.asyncProperty(
    fc.array(fc.string({ unit, maxLength: 60, size: 'max' }), { minLength: 10 }),
    async (texts) => {
      for (const [i, { tokens, logProbability }] of (await tagger.tag(texts)).entries()) {
        const text = texts[i];
        const edges = [...Array.from(new Intl.Segmenter().segment(text), ({ index }) => index), text.length];
        expect(
          tokens
            .map(({ word }) => word)
            .join('')
            .replace(/\s/g, ''),
        ).toBe(text.replace(/\s/g, ''));
        expect(tokens.filter(({ word, start, end }) => word !== text.slice(start, end))).toEqual([]);
        expect(tokens.filter(({ start, end }) => !edges.includes(start) || !edges.includes(end))).toEqual([]);
        expect(tokens.filter(({ confidence }) => !(confidence > 0 && confidence <= 1))).toEqual([]);
        expect(logProbability).toBeLessThanOrEqual(0);
      }
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 60 });
});

test('white space separates words, signs stand alone as punctuation, and characters are never punctuation', async () => {
  const tokens = await tokensOf('渡口的 雾：还没🙂有散．'.repeat(20));
  expect(tokens.filter(({ word }) => word.includes(' '))).toEqual([]);
  expect(tokens.filter(({ tag }) => tag === 'w').map(({ word }) => word)).toEqual(
    Array(20).fill(['：', '🙂', '．']).flat(),
  );
});

test("a sentence's result is the same alone as in any batch, with any number of threads", async () => {
  const texts = [...TEXTS, TEXTS.join(''), '', '船', ...TEXTS.toReversed()];
  const copies = Math.ceil(10_000 / texts.join('').length); // Enough for the other threads to be given some.
  // Wide enough for int8.
  const model = randomModel({ ...RECIPE.architecture, hidden: 128, feedForward: 128, lstm: 128, bigrams: 2 });
  const [single, several] = [1, 3].map((threads) => new Tagger(model, { threads }));
  const alone = [];
  for (const text of texts) alone.push(...(await single.tag([text])));
  expect(await several.tag(Array(copies).fill(texts).flat())).toEqual(Array(copies).fill(alone).flat());
  await Promise.all([single.close(), several.close()]);
});

test('windows keep each character once, with context on both sides', () => {
  for (let length = 0; length < 100; length++) {
    let kept = 0;
    for (const { start, end, keepStart, keepEnd } of windowsOver(length, 24)) {
      expect(keepStart).toBe(kept);
      expect(end - start).toBeLessThanOrEqual(24);
      expect([start === 0 || keepStart - start >= 8, end === length || end - keepEnd >= 8]).toEqual([true, true]);
      kept = keepEnd;
    }
    expect(kept).toBe(length);
  }
});

test('an address is a word by itself', async () => {
  const words = (await tokensOf('见www.example.org上'.repeat(10))).map(({ word }) => word);
  expect(words.filter((word) => word === 'www.example.org')).toHaveLength(10);
});
