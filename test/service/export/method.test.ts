import { expect, test } from 'vitest';
import { methodParagraph } from '../../../main/engine/formats/method-paragraph.ts';
import { provenanceOf } from '../../../main/service/export/method.ts';
import { plainTagger } from '../../support/plain-tagger.ts';

const BOOK = { file: { fileName: '渡口.txt', checksum: 'cd' }, exclusions: [], correctedWords: new Map() };
const TRAINING = { corpora: [{ name: 'news.txt' }], distilled: [] };
const NO_GUIDANCE = { entries: 0, rejected: 0, correctedSentences: 0 };

function paragraphOf(adaption, training = {}) {
  const model = {
    ...plainTagger.model,
    training: { ...TRAINING, ...training },
    adaption: adaption && { base: 'base', books: [{ name: '河边' }], guidance: NO_GUIDANCE, ...adaption },
  };
  const { en, zh } = methodParagraph(provenanceOf(BOOK, { ...plainTagger, model }));
  return `${en}\n${zh}`;
}

test('names the method, its text, and word discovery only where there was any', () => {
  expect(paragraphOf({ method: 'standard' })).toMatch(/own variant.*河边.*discovered.*改动版.*河边.*发现的新词/s);
  for (const method of ['paper', 'iterative']) expect(paragraphOf({ method })).not.toMatch(/discovered|发现|variant/);
  expect(paragraphOf(undefined)).toMatch(/without adaption.*未经适应/s);
  expect(paragraphOf(undefined)).not.toMatch(/Adaption, by|适应采用|0\.0\.0/);
});

test('says what the user gave the adaption, even if the workspace has none of it now', () => {
  expect(paragraphOf({ method: 'paper' })).toMatch(/used no corrections.*未使用人工校正/s);
  const guided = paragraphOf({ method: 'paper', guidance: { entries: 1, rejected: 2, correctedSentences: 30 } });
  expect(guided).toMatch(/corrections in 30 sentences, a user dictionary of 1 entry, and 2 words.*by hand: 0\./);
  expect(guided).toMatch(/30 个句子中的人工校正、1 条用户词典词条和\s?2 个人工否决的词/);
  expect(guided).not.toMatch(/unlabelled|未标注/);
});

test('says when the base model learned from text that a model labelled', () => {
  expect(paragraphOf(undefined)).not.toMatch(/another model|另一模型/);
  const training = { distilled: [{ words: 1000 }, { words: 500 }], from: { name: 'first' } };
  expect(paragraphOf({ method: 'paper' }, training)).toMatch(
    /"base" was trained.*news\.txt.*1,500 words of text labelled by another model.*"first".*另一模型自动标注的 1500 词/s,
  );
});
