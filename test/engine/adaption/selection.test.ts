import { describe, expect, test } from 'vitest';
import { sizeOfText, stepsFor } from '../../../main/engine/adaption/budget.ts';
import { applyConditions } from '../../../main/engine/adaption/conditions.ts';
import { proposalsOf, TargetLexicon } from '../../../main/engine/adaption/lexicon.ts';
import { choose, conditionsOf, POLICIES, sampleOf } from '../../../main/engine/adaption/methods.ts';
import { settingsSchema } from '../../../main/engine/adaption/settings.ts';
import { correctedSample } from '../../../main/engine/adaption/user-words.ts';
import { CONDITIONS } from '../../../main/engine/packs/manifest.ts';

/** A star marks a word that is out of the vocabulary. */
function labelled(text, confidence = 0.9) {
  const words = text.split(' ').map((token) => {
    const [word, tag = 'n'] = token.replace('*', '').split('_');
    return { word, symbols: word, tag, oov: token.startsWith('*') };
  });
  return { sentence: { symbols: words.map(({ word }) => word).join('') }, words, confidence };
}

describe('each condition alone rejects a sentence', () => {
  const lexicon = new TargetLexicon();
  lexicon.unite(proposalsOf([labelled('*阿苇_nr *苇荡')]), 1);
  const none = { oov: 0, lexicon: 0, confidence: 0 };

  test.each([
    ['none', labelled('*阿苇_nr 来 了', 0.8), 1, none],
    ['C_oov, which counts tokens', labelled('*阿苇_nr ， *阿苇_nr'), 1, { ...none, oov: 1 }],
    ['none, an iteration later', labelled('*阿苇_nr ， *阿苇_nr'), 2, none],
    ['C_lex, for a word', labelled('*阿蒲_nr 来 了'), 1, { ...none, lexicon: 1 }],
    ['C_lex, for a tag', labelled('*阿苇_v 来 了'), 1, { ...none, lexicon: 1 }],
    ['C_conf', labelled('*阿苇_nr 来 了', 0.79), 1, { ...none, confidence: 1 }],
  ])('%s', (_, sentence, iteration, rejected) => {
    const eligible = rejected === none ? [sentence] : [];
    expect(applyConditions([sentence], iteration, lexicon, 0.8, CONDITIONS)).toEqual({ eligible, rejected });
  });
});

test.each([
  [{ method: 'paper' }, [0]],
  [{ method: 'paper', without: ['oov'] }, [0, 1]],
  [{ method: 'paper', without: ['lexicon'] }, [0, 2]],
  [{ method: 'paper', without: ['confidence'] }, [0, 3]],
  [{ method: 'paper', without: ['oov', 'lexicon'] }, [0, 1, 2]],
  [{ method: 'paper', without: ['oov'], sentences: 1 }, [1]],
  [{ method: 'paper', without: ['lexicon'], sentences: 1 }, [0, 2]],
  [{ method: 'iterative' }, [0, 1, 2, 3]],
  [{ method: 'self-training', sentences: 2 }, [1, 2]],
])('of a good sentence, a far one, an unlisted one and an unsure one, %j selects %j', (given, expected) => {
  const lexicon = new TargetLexicon();
  lexicon.unite(proposalsOf([labelled('*阿苇')]), 1);
  const corpus = [
    labelled('*阿苇 来', 0.85),
    labelled('*阿苇 *阿苇', 0.99),
    labelled('*阿蒲 来', 0.9),
    labelled('来', 0.5),
  ].map((each, number) => ({ ...each, sentence: { number }, logProbability: Math.log(each.confidence) }));
  const settings = settingsSchema.parse(given);
  const { eligible } = applyConditions(corpus, 1, lexicon, 0.8, conditionsOf(settings));
  expect(choose(eligible, 1, settings).map(({ sentence }) => sentence.number)).toEqual(expected);
});

test('proposals are ranked by frequency weighted with confidence, and a pair joins the lexicon once', () => {
  const proposals = proposalsOf([labelled('*苇荡 *苇荡 的 *苇荡', 0.2), labelled('*阿苇_nr 来', 0.7)]);
  expect(proposals.map(({ word, count }) => `${word} ${count}`)).toEqual(['阿苇 1', '苇荡 3']);
  const lexicon = new TargetLexicon();
  lexicon.unite(proposals.slice(0, 1), 1);
  expect(lexicon.unite(proposals, 2)).toMatchObject([{ word: '苇荡', iteration: 2, trusted: false }]);
  expect(lexicon.words.map(({ iteration }) => iteration)).toEqual([1, 2]);
});

test('the paper judges a sentence by its probability; standard does not punish it for its length', () => {
  const confidence = (method, length) => POLICIES[method].confidence(length * Math.log(0.99), length);
  expect(confidence('paper', 60)).toBeCloseTo(0.99 ** 60);
  expect(confidence('standard', 60)).toBeCloseTo(confidence('standard', 20));
  expect(confidence('standard', 3)).toBe(confidence('paper', 3));
});

test('a sample is about as long as asked, evenly spread, and another at each turn', () => {
  const sentences = Array.from({ length: 30 }, (_, number) => ({ number, symbols: '船来了。' }));
  const numbers = (most, turn) => sampleOf(sentences, most, turn).map(({ number }) => number);
  expect([numbers(12, 1), numbers(12, 2)]).toEqual([
    [1, 11, 21],
    [2, 12, 22],
  ]);
  expect(numbers(Infinity, 1)).toHaveLength(30);
  expect(numbers(1, 40)).toHaveLength(1);
});

test('a word corrected once is trained on, however many sentences another correction has', () => {
  const corrected = (text, number) => ({ number, text, symbols: text, correctedWords: [{ start: 0, end: 2 }] });
  const corpus = [...Array(3000).fill('阿苇来了。'), '老蒲走了。', ...Array(3000).fill('阿苇来了。')].map(corrected);
  for (const part of [0, 0.6]) {
    const sample = correctedSample([...corpus, { text: '船', symbols: '船', correctedWords: [] }], part);
    expect(sample.map(({ number }) => number).slice(0, 2)).toEqual([Math.floor(part * 6001), 3000]);
    expect(sample).toHaveLength(1200);
  }
});

test('only the standard method trains briefly, and only without corrections or steps of the user’s', () => {
  const steps = (settings, correctedWords = []) =>
    stepsFor(sizeOfText([{ symbols: '船'.repeat(62_500), correctedWords }]), settingsSchema.parse(settings));
  expect([steps({}), steps({}, [{ start: 0, end: 1 }]), steps({ steps: 7 })]).toEqual([4, 20, 7]);
  for (const method of ['paper', 'iterative', 'self-training']) expect(steps({ method })).toBe(20);
});
