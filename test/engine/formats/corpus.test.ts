import fc from 'fast-check';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { Problem } from '../../../main/engine/errors/problem.ts';
import { parseCorpus, readCorpus, type CorpusOptions } from '../../../main/engine/formats/corpus.ts';
import { xlsxOf } from '../../../main/engine/formats/write/sheets.ts';
import { docxOf } from '../../support/documents.ts';
import { PARAGRAPHS, problemOf, scratchFolder } from '../../support/texts.ts';

const read = (text: string | Uint8Array, options?: CorpusOptions) =>
  parseCorpus(Buffer.from(text), 'c.txt', options).sentences.map((words) =>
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
  [
    'Sinica',
    '1.　河口(ns)　渡船(n)[+prop]　开(v)　了(u)\n**********************\n2.　我们(r)　在(p)　这里(r)　等(v[+nom])　他(r)',
  ],
  [
    'sentences in markup',
    '<date>2000 年</date>\n<s n="1">河口#ns 渡船#n 开#v 了#u</s>\n<s>我们#r 在#p 这里#r 等#v 他#r</s>',
  ],
  ['a token a line', '河口/ns\n渡船/n\n开/v\n了/u\n\n我们/r\n在/p\n这里/r\n等/v\n他/r\n'],
  [
    'columns',
    '# Source: mine\n河口\tns\tB-LOC\n渡船\tn\tO\n开\tv\tO\n了\tu\tO\n\n我们 r O\n在 p O\n这里 r O\n等 v O\n他 r O',
  ],
  [
    'numbered rows',
    '1\t河口\tns\n2\t渡船\tn\n3\t开\tv\n4\t了\tu\n\n1\t我们\tr\n2\t在\tp\n3\t这里\tr\n4\t等\tv\n5\t他\tr',
  ],
  ['a table', '词性;词语;句子编号\nns;河口;1\nn;渡船;\n;;\nv;开;\nu;了;\nr;我们;2\np;在;2\nr;这里;2\nv;等;2\nr;他;2'],
  [
    'characters with roles and tags',
    '河 B-ns\n口 E-ns\n渡 B-n\n船 E-n\n开 S-v\n了 S-u\n\n我 B-r\n们 E-r\n在 S-p\n这 B-r\n里 E-r\n等 S-v\n他 S-r',
  ],
  [
    'trees',
    '<S ID=1>\n( (IP (NP-SBJ (ns-SHORT 河口)\n    (n 渡船))\n  (VP (v 开) (u 了))) )\n</S>\n(IP (r 我们)(PP (p 在) (r 这里)) (NP (-NONE- *pro*)) (v 等) (r 他))',
  ],
  [
    'the Lancaster Corpus',
    '<text>\n<s><w POS="ns">河口</w> <w POS="n">渡船</w>\n<w POS="v">开</w><c POS="u">了</c></s><s><w POS="r">我们</w><w POS="p">在</w><w POS="r">这里</w><w POS="v">等</w><w POS="r">他</w></s></text>',
  ],
])('%s', (_, text) => {
  expect(read(text)).toEqual(TAGGED);
});

test.each([
  ['spaced slashes', '老船工 / 开 / 船 / 。\n等 / 他'],
  ["jieba's slashes", '老船工/ 开/ 船/ 。/\n等/ 他'],
  ['bare slashes', '老船工/开/船/。\n等/他'],
  ['bars', '老船工|开|船|。\n等|他'],
  ['tabs', '老船工\t开\t船\t。\n等\t他'],
  ['numbered lines', 'id\ttext\ns1\t老船工 开 船 。\ns2\t等 他'],
  ['a word a line', '老船工\n开\n船\n。\n等\n他\n'],
  ['B, M, E and S', '老\tB\n船\tM\n工\tE\n开\tS\n船\tS\n。\tS\n\n等\tS\n他\tS'],
  ['B and I, beside other columns', '老 CN B\n船 CN I\n工 CN I\n开 CN B\n船 CN B\n。 PUNC B\n等 CN B\n他 CN B'],
  ['roles in a line', '老/b 船/m 工/e 开/s 船/s 。/s\n等/s 他/s'],
  ['a workbook', Buffer.concat(xlsxOf([{ name: '甲', rows: [['老船工 开 船 。'], ['等', '他']] }]))],
])('words alone: %s', (_, text) => {
  expect(read(text)).toEqual(['老船工| 开| 船| 。|', '等| 他|']);
});

test.each(['( A 组 ) 已经 过河', '卡拉OK 很 吵'])('%s is a sentence of words', (text) => {
  expect(read(text)).toEqual([text.replace(/\S+/g, '$&|')]);
});

test('a divider may be a word too', () => {
  expect(read('男 / / / 女 / 各 / 1/2')).toEqual(['男| /| 女| 各| 1/2|']);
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
  ['corpusNotSegmented', 'c.txt', '开船了。\n等他，\n走吧！'],
  ['corpusTagMissing', 'c.txt:2', '渡船\tn\n开\n了\tu\n。\tw'],
  ['corpusBadRow', 'c.txt:2', '渡船\tn\n开\tv\t了\tu\n吧\ty\n。\tw'],
  ['corpusBadRole', 'c.txt:3', '渡 B\n船 E\n开 E\n了 S\n。 S'],
  ['corpusBadRole', 'c.txt:3', '渡 B\n船 E\n开 B\n\n了 S'],
  ['corpusOfEntities', 'c.txt', '阿 B-PER\n苇 I-PER\n来 O\n。 O'],
  ['corpusOfCharacters', 'c.txt', [...PARAGRAPHS.join('')].join(' ')],
  ['corpusWithoutSentences', 'c.txt', '渡船\tn\n码头\tn\n'],
  ['corpusNotWords', 'c.txt:1: "渡船:n"', '渡船:n 开:v 了:u'],
  ['corpusNotWords', 'c.txt:1: "n"', '渡船 n 已经 d 离开 v 了 u 码头 n 。 w'],
  ['corpusNotWords', 'c.txt:1: "n"', '渡船 n 开 v'],
  ['corpusNotWords', 'c.txt:1: "[n]"', '[n] 渡船 [v] 开 。'],
  ['corpusNotWords', 'c.txt:1: "名词"', '渡船 名词 开 动 了 助词'],
  ['corpusBadTree', 'c.txt:2', '(IP (NN 船))\n(IP (VV 开)'],
  ['corpusBadJson', 'c.txt:1', '{"text": "船开了"}'],
  ['corpusNotRead', 'c.txt', docxOf('')],
  ['fileEmpty', 'c.txt', '\n\n'],
])('%s names %s', async (code, place, text) => {
  expect(await problemOf(() => read(text))).toMatchObject({ code, message: expect.stringContaining(place) });
});

test.each(['2016 年 4 月 9 日', '他 用 Word 写 了 email 。', '买 CD 吗'])('%s is words alone', (text) => {
  expect(read(text)).toEqual([`${text.replaceAll(' ', '| ')}|`]);
});

test('a missing file and a folder are named', async () => {
  const folder = scratchFolder();
  expect((await problemOf(() => readCorpus(`${folder}/gone.txt`))).code).toBe('fileMissing');
  expect((await problemOf(() => readCorpus(folder))).code).toBe('fileIsFolder');
});

test('fuzzing gives sentences of words, or a Problem', () => {
  const unit = fc.constantFrom(
    ...'船开_/[]()|{",BESnt<>#\t\n\r 1-.',
    '_n ',
    '/v ',
    ']nt',
    `${conllu('1 船 _ NOUN NN')}\n`,
  );
  const property = fc.property(fc.string({ unit, maxLength: 30, size: 'max' }), (text) => {
    try {
      const { sentences } = parseCorpus(Buffer.from(text), 'c.txt');
      expect(sentences.every((words) => words.length > 0 && words.every(({ word }) => /^\S+$/.test(word)))).toBe(true);
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
    }
  });
  fc.assert(property, { seed: 4, numRuns: 1000 });
});
