import { expect, test } from 'vitest';
import { suggestAliases } from '../../../main/engine/people/aliases.ts';
import { Cast } from '../../../main/engine/people/cast.ts';
import { tiesAmong } from '../../../main/engine/people/network.ts';
import { UsageCounter } from '../../../main/engine/people/usage.ts';

const PKU = { tags: ['ng', 'n', 'nr', 'ns', 'nt', 'nz', 'v', 'w'], punctuationTags: ['w'] };
const UD = { tags: ['NN', 'NNP', 'VV'], punctuationTags: [] };

/** Of sentences like `阿苇/nr 说/v`, which stand 100 characters apart. A number moves the next ones to that offset. */
function castOf(lines, { tagSet = PKU, said = {}, learned = {} } = {}) {
  const counter = new UsageCounter(tagSet);
  let offset = 0;
  for (const line of lines) {
    if (typeof line === 'number') offset = line;
    else {
      const words = line.split(' ').map((each) => ({ word: each.split('/')[0], tag: each.split('/')[1] }));
      counter.add((offset += 100), words);
    }
  }
  const { usage } = counter;
  const cast = new Cast(usage, tagSet, {
    said: new Map(Object.entries(said)),
    learned: new Map(Object.entries(learned)),
  });
  const aliases = suggestAliases(cast, usage.mentionsOf).filter((_, at) => at % 2 === 0);
  return {
    cast,
    names: cast.names.map(({ word, role, count }) => `${word} ${role} ${count}`),
    aliases: aliases.map((pair) => pair.join('=')).sort(),
  };
}

const times = (count, ...lines) => Array(count).fill(lines).flat();
const TITLE = { tag: 'n', kind: 'person' };

test('a word is a name if it is mostly tagged as one, and then counts under every tag', () => {
  const lines = [
    '阿苇/nr 到/v 白沙/ns',
    '阿苇/nr 看/v 白沙/n',
    '阿苇/ns 看/v 芦花/nr',
    '芦花/n 入/v 渡船帮/nt',
    '芦花/n 白沙/ns',
  ];
  expect(castOf(lines).names).toEqual(['白沙 place 3', '阿苇 person 3', '渡船帮 organisation 1']);
});

test("the user's word outranks a learned kind, which outranks the tag while the word keeps its learned tag", () => {
  const lines = ['艄公/n 阿苇/nr 芦花/nr 白沙/ns 葦塘/nr'];
  const learned = { 艄公: TITLE, 芦花: { tag: 'nr', kind: 'thing' }, 白沙: { tag: 'nr', kind: 'person' }, 阿苇: TITLE };
  expect(castOf(lines, { learned, said: { 阿苇: 'none', 苇塘: 'place' } }).names).toEqual([
    '白沙 place 1',
    '艄公 title 1',
    '芦花 thing 1',
    '葦塘 place 1',
    '阿苇 none 1',
  ]);
});

test('a surname before titles is no person, but makes names in two words; a lone given name is one', () => {
  const { names, cast } = castOf([...times(3, '柳/nr 先生/n 说/v'), '柳/nr 家/n', ...times(2, '苇/nr 说/v')]);
  expect(names).toEqual(['苇 person 2']);
  expect(cast.namesInTwoWords()).toEqual([{ word: '柳先生', words: ['柳', '先生'], count: 3 }]);
});

test('under one tag for all proper nouns, a name is told by its ending, unless it speaks', () => {
  const lines = ['到/VV 青石山/NNP', '柳远山/NNP 说/VV', '渡船帮/NNP 来/VV', '阿苇/NNP 来/VV'];
  expect(castOf(lines, { tagSet: UD }).names).toEqual([
    '柳远山 person 1',
    '渡船帮 organisation 1',
    '阿苇 person 1',
    '青石山 place 1',
  ]);
});

test.each([
  ['a full name that is given once', ['柳远山/nr', ...times(9, '远山/nr')], ['远山=柳远山']],
  ['a title with one bearer', times(3, '柳艄公/nr', '艄公/n', '艄公/n'), ['艄公=柳艄公']],
  ['a name and its title', times(2, '远山/nr 道长/n', '远山道长/nr'), ['远山=远山道长']],
  ['familiar names', times(2, '柳青苇/nr 阿苇/nr', '苇哥/nr 青苇/nr'), ['苇哥=柳青苇', '阿苇=柳青苇', '青苇=柳青苇']],
  ['a name with a dot', times(2, '艾琳·沃克/nr 艾琳/nr 沃克/nr'), ['沃克=艾琳·沃克', '艾琳=艾琳·沃克']],
  ['a place and its generic', times(2, '白沙/ns 白沙镇/ns'), ['白沙=白沙镇']],
  ['in either script', times(2, '柳遠山/nr 遠山/nr'), ['遠山=柳遠山']],
  [
    'the bearer that is on stage',
    [...times(9, '远山/nr'), '柳远山/nr', ...times(9, '远山/nr'), 90_000, ...times(3, '贺远山/nr'), '远山/nr'],
    ['远山=柳远山'],
  ],
  ['no shared surname', times(3, '柳远山/nr 柳青/nr 柳青苇/nr 小柳/nr 老柳/nr'), []],
  ['no surname taken for a given name', times(3, '小林/nr 贺春林/nr 林姐/nr'), []],
  ['no long surname', times(3, '欧阳/nr 欧阳青/nr 欧阳先生/nr 先生/n'), []],
  ['no shared title', times(3, '柳艄公/nr 柳艄公/nr 艄公/n 柳艄公/nr', '贺艄公/nr'), []],
  ["no family's name", times(3, '艾琳·沃克/nr 沃克/nr', '汤姆·沃克/nr'), []],
  ['no title that others bear elsewhere', ['柳艄公/nr 艄公/n', 90_000, ...times(5, '艄公/n')], []],
  ['no title that is tagged as a name', ['山王/nr', '柳山王/nr', 90_000, ...times(5, '山王/nr')], []],
  ['a full name that is never given again', ['柳远山/nr 远山/nr', 90_000, ...times(5, '远山/nr')], ['远山=柳远山']],
  ["no title's end taken for a given name", times(3, '小姑/nr 柳仙姑/nr 仙姑/n'), []],
  ['no names that never meet', [...times(3, '柳远山/nr'), 90_000, ...times(3, '远山/nr')], []],
  ['no other kind, and no place within a place', times(3, '白沙/ns 柳白沙/nr 白沙渡口/ns 南白沙/ns'), []],
])('aliases: %s', (_, lines, expected) => {
  expect(castOf(lines, { learned: { 艄公: TITLE } }).aliases).toEqual(expected);
});

test('a tie counts the passages that have both, however often each is named there', () => {
  expect(tiesAmong([[1, 1, 2, 3], [3, 4], [1, 1, 3], [9]])).toEqual([
    { source: 0, target: 2, weight: 2 },
    { source: 0, target: 1, weight: 1 },
    { source: 1, target: 2, weight: 1 },
  ]);
});
