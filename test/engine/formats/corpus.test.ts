import fc from 'fast-check';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { Problem } from '../../../main/engine/errors/problem.ts';
import { parseCorpus, readCorpus, type CorpusOptions } from '../../../main/engine/formats/corpus.ts';
import { PARAGRAPHS, problemOf, scratchFolder } from '../../support/texts.ts';

const read = (text: string | Uint8Array, options?: CorpusOptions) =>
  parseCorpus(Buffer.from(text), 'c.txt', options).map((words) =>
    words.map(({ word, tag }) => `${word}|${tag}`).join(' '),
  );
const conllu = (...rows: string[]) =>
  rows.map((row) => (/^\d/.test(row) ? `${row} _ _ _ _ _`.replaceAll(' ', '\t') : row)).join('\n');

const TAGGED = ['河口|ns 渡船|n 开|v 了|u', '我们|r 在|p 这里|r 等|v 他|r'];

test.each([
  ['word_TAG', '\ufeff河口_ns 渡船_n\t开_v\u3000了_u \r\n\r\n我们_r 在_p 这里_r 等_v 他_r'],
  ['word/TAG', '河口/ns 渡船/n 开/v 了/u\n我们/r 在/p 这里/r 等/v 他/r\n'],
  [
    "People's Daily",
    '20000101-01-001-001/m  [河口/ns  渡船/n]nt  开/v  了/u  \n20000101-01-001-002/m  我们/r  [在/p  这里/r]/l  等/v  他/r',
  ],
  [
    'Treebank in GBK',
    iconv.encode(
      '<DOC>\n<DATE>2000-01-01</DATE>\n<S ID=1>\n河口_ns 渡船_n 开_v 了_u\n</S>\n<S ID=2>\n我们_r 在_p 这里_r 等_v 他_r\n</S>',
      'gbk',
    ),
  ],
])('%s', (_, text) => {
  expect(read(text)).toEqual(TAGGED);
});

test('a token splits at its last separator', () => {
  expect(read('看_v a_b_nx __w /_/ 1/2_m')).toEqual(['看|v a_b|nx _|w /|/ 1/2|m']);
  expect(read('看/v 1/2/m //w [/w ]/w')).toEqual(['看|v 1/2|m /|w [|w ]|w']);
});

test('words alone have the empty tag, even if a few hold a separator', () => {
  expect(read('< 每 天 5 mg/kg >\n<S ID=2>\n够 了')).toEqual(['<| 每| 天| 5| mg/kg| >|', '够| 了|']);
});

test('CoNLL-U gives XPOS, or the column asked for, or the one that it has', () => {
  const text = conllu(
    '# text = 船开了',
    '1 船 _ NOUN NN',
    '2-3 开了 _ _ _',
    '2 开 _ VERB VV',
    '3 了 _ AUX AS',
    '3.1 走 _ _ _',
    '',
    '1 好 _ ADJ JJ',
  );
  expect(read(text)).toEqual(['船|NN 开|VV 了|AS', '好|JJ']);
  expect(read(text, { column: 'upos' })).toEqual(['船|NOUN 开|VERB 了|AUX', '好|ADJ']);
  expect(read(conllu('1 船 _ NOUN _'))).toEqual(['船|NOUN']);
  expect(read(conllu('1 船 _ _ _'))).toEqual(['船|']);
});

test.each([
  ['corpusTagMissing', 'c.txt:3', '船_n 开_v\n\n我_r 等 他_r'],
  ['corpusTagMissing', 'c.txt:1', '船_n 开_ 了_u'],
  ['corpusTagMissing', 'c.txt:2', '船_n 开_v\n_w'],
  [
    'corpusInvalidBytes',
    'c.txt:2',
    Buffer.concat([Buffer.from(`${'渡船_n '.repeat(9)}\n开`), Buffer.of(0xff), Buffer.from('_v')]),
  ],
  ['conlluBadLine', 'c.txt:2', `${conllu('1 船 _ NOUN NN')}\n2\t开\t_`],
  ['conlluTagMissing', 'c.txt:2', conllu('1 船 _ NOUN NN', '2 开 _ VERB _')],
  ['corpusNotSegmented', 'c.txt', PARAGRAPHS.join('\n')],
  ['fileEmpty', 'c.txt', '\n\n'],
])('%s names %s', async (code, place, text) => {
  expect(await problemOf(() => read(text))).toMatchObject({ code, message: expect.stringContaining(place) });
});

test('a missing file and a folder are named', async () => {
  const folder = scratchFolder();
  expect((await problemOf(() => readCorpus(`${folder}/gone.txt`))).code).toBe('fileMissing');
  expect((await problemOf(() => readCorpus(folder))).code).toBe('fileIsFolder');
});

test('fuzzing gives sentences of words, or a Problem', () => {
  const unit = fc.constantFrom(...'船开_/[]nt<>#\t\n\r 1-.', '_n ', '/v ', ']nt', `${conllu('1 船 _ NOUN NN')}\n`);
  const property = fc.property(fc.string({ unit, maxLength: 30, size: 'max' }), (text) => {
    try {
      const sentences = parseCorpus(Buffer.from(text), 'c.txt');
      expect(sentences.every((words) => words.length > 0 && words.every(({ word }) => /^\S+$/.test(word)))).toBe(true);
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
    }
  });
  fc.assert(property, { seed: 4, numRuns: 1000 });
});
