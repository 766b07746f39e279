import type { ModelTagger } from '../../main/service/export/method.ts';

const graphemes = new Intl.Segmenter('zh');
const HAN = /^\p{Script=Han}+$/u;

/** Stands in where the model doesn't matter: Chinese goes in pairs, tagged n, and any other grapheme alone, tagged w. */
export const plainTagger: ModelTagger = {
  model: {
    name: 'pairs',
    seed: 7,
    checksum: 'ab'.repeat(32),
    tags: ['n', 'w'],
    adaption: { base: 'pku', method: 'paper' },
  },
  domain: 'ST_3',
  userWords: { dictionary: [], rejected: [] },
  computation: async () => ({ device: 'cpu', precision: 'int8' }),
  tag: async (sentences) => sentences.map((sentence) => ({ tokens: tokensOf(sentence), logProbability: 0 })),
};

function tokensOf(sentence: string) {
  const tokens = [];
  for (const { segment: word, index: start } of graphemes.segment(sentence)) {
    const last = tokens.at(-1);
    if (last?.end === start && last.word.length === 1 && HAN.test(last.word + word)) {
      last.word += word;
      last.end += word.length;
    } else if (word.trim()) {
      tokens.push({
        word,
        tag: HAN.test(word) ? 'n' : 'w',
        start,
        end: start + word.length,
        confidence: 0.5,
        cutConfidence: 0.5,
      });
    }
  }
  return tokens;
}
