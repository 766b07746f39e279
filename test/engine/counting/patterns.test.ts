import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseSearch, Search } from '../../../main/engine/counting/patterns/search.ts';
import { countWords, narrowed, stretchOf } from '../../../main/engine/counting/stretches.ts';
import { TaggedTextBuilder, wordsIn } from '../../../main/engine/counting/tagged-text.ts';
import { termFor } from '../../../main/engine/counting/terms.ts';
import { Vocabulary } from '../../../main/engine/counting/vocabulary.ts';

const NAMES = {
  tags: ['a', 'd', 'm', 'n', 'nr', 'p', 'r', 'u', 'v', 'vn', 'w', 'x'],
  punctuationTags: ['w'],
  groups: [{ name: '处置', words: ['把', '将'] }],
};

/** Sentences like `船/n 来/v`. A word without a tag is x. */
function open(sentences, { eitherScript = false, within = undefined } = {}) {
  const builder = new TaggedTextBuilder(false);
  let end = 0;
  for (const sentence of sentences) {
    const start = end;
    const words = sentence.split(' ').map((each) => {
      const [word, tag = 'x'] = each.split('/');
      return { word, tag, start: end, end: (end += word.length) };
    });
    builder.add({ start, words });
  }
  const text = builder.finish();
  const stretch = stretchOf(text, { start: 0, end }, within);
  const spaced = (range) =>
    range &&
    wordsIn(text, range)
      .map(({ word }) => word)
      .join(' ');
  function find(typed) {
    const [search, ranges] = [parseSearch(typed, new Vocabulary([text], NAMES, eitherScript)), []];
    search.scan(stretch, (from, to) => ranges.push({ from, to }));
    return { search, ranges };
  }
  function slots(typed) {
    const { search, ranges } = find(typed);
    return search.slotsOf(stretch, ranges[0]).map((range, at) => [search.slots[at].typed, spaced(range)]);
  }
  function refusal(typed) {
    try {
      find(typed);
    } catch (error) {
      if (error.name === 'Problem') return error;
      throw error;
    }
  }
  return { find, stretch, hits: (typed) => find(typed).ranges.map(spaced), slots, refusal };
}

const BOAT = ['他/r 把/p 船/n 撑/v 了/u 撑/v 。/w', '将/p 篙/n ，/w 放下/v 。/w', '一/m 把/n 伞/n', 'Ferry 來/v ？/w'];

test.each([
  [
    ['把|将', '把 | 鲸 | 将', '把｜将', '(把|将)', '"把|将"', '"把"|"将"', '“把|将”', `[word='[把将]']`, '{处置}|鲸'],
    '把,将,把',
  ],
  [
    ['(把|将)/p', '把/p|将/p', '{处置}/!n|v', '[word="把|将"&tag="p"]', '[upos="ADP"];', '[tag=="p"] within s'],
    '把,将',
  ],
  [
    ['/p *{1,6} /v', '/p {1,6} /v', '/p ＊｛1，6｝ /v', '[tag="p"] []{1,6} [tag="v.*"] within <s/>'],
    '把 船 撑,将 篙 ， 放下',
  ],
  [
    ['/p *{1,6} /v <clause>', '<小句> /p *{1,} /v', '/p *{,9} /v within clause', '/p /!w{1,6} /v', '/p !，{1,6} /v'],
    '把 船 撑',
  ],
  [['1:[] "了" 2:[] & 1.word = 2.word', '(a:[] "了" b:[]) :: a.word = b.word & a.tag = "v"'], '撑 了 撑'],
  [['(1:[] [] 2:[] & 1.word=2.word) within <s/>'], '撑 了 撑'],
  [['<s> [tag="r|p"]'], '他,将'],
  [['[tag="n"] </s>'], '伞'],
  [['"ferry"%c', '"\\w{3,}"', '"[[:alpha:]]{5}"', '[word!="[\\u4e00-\\u9fff]+" & tag!="w"]'], 'Ferry'],
  [['"\\w\\w"'], '放下'],
  [['"？"', '"？"%l', '？|鲸'], '？'],
])('%j', (searches, expected) => {
  const { hits } = open(BOAT);
  for (const search of searches) expect(hits(search).join(), search).toBe(expected);
});

test('CQL follows the choice of script', () => {
  for (const search of ['"来"', '"来.*"', '"[來去]"'])
    expect(open(BOAT, { eitherScript: true }).hits(search)).toEqual(['來']);
  expect(open(BOAT).hits('"来"')).toEqual([]);
});

test('a bar between terms means either, even in a text that has it as a word', () => {
  const { hits } = open(['把 | 船 将']);
  expect([hits('把 | 将'), hits('|'), hits(['把', '|', '船'].map(termFor).join(' '))]).toEqual([
    ['把', '将'],
    ['|'],
    ['把 | 船'],
  ]);
});

test('a term that is a word of the text is that word, whatever its signs', () => {
  const words = ['a|b', '!a', 'a{2}', '[]', '"a"', '<clause>', 'AABB', '!'];
  const { hits } = open([`a a b ${words.join(' ')} 高高兴兴`]);
  for (const word of words) expect(hits(word)).toEqual([word]);
  expect([hits('!/x'), hits('<AABB>')]).toEqual([['!'], ['高高兴兴']]);
});

test.each([
  ['[lemma="把"]', 'attributeUnknown', '[▶lemma'],
  ['[word="把" tag="p"]', 'signExpected', '" ▶tag'],
  ['[word="把"', 'signExpected', '"把"▶'],
  ['[word=把]', 'quotesExpected', '=▶把'],
  ['[word="把]', 'quoteUnclosed', '=▶"'],
  ['[tag="V.*"]', 'valueUnknown', '"▶V'],
  ['[upos="NN"]', 'valueUnknown', '"▶NN'],
  ['"把 船"', 'oneWordExpected', '"▶把'],
  ['"*把"', 'expressionInvalid', '"▶*'],
  ['[word="(.)\\1"]', 'expressionUnsupported', '(.)▶\\1'],
  ['"(?!把).+"', 'expressionUnsupported', '"▶(?!'],
  ['"(.?){900}"', 'expressionTooLarge', '"▶('],
  ['"把"%d', 'cqlUnsupported', '▶%d'],
  ['"把" containing "船"', 'cqlUnsupported', '▶containing'],
  ['(meet "把" "船" -1 1)', 'cqlUnsupported', '▶meet'],
  ['"把" within <p/>', 'signExpected', '▶<p/>'],
  ['把 []{1,6} /v', 'wordExpected', '\n▶把'],
  ['"把" []{6,1}', 'boundsReversed', '[]▶{6'],
  ['把 *{6,1}', 'boundsReversed', '*▶{6'],
  ['1:[] [] & 1.word = 2.word', 'labelUnknown', '= ▶2'],
  ['1:[]+ 2:[] & 1.word = 2.word', 'labelOnSeveralWords', '& ▶1'],
  ['1:[] 2:[] & 1.word = 2.tag', 'attributesDiffer', '= ▶2'],
  ['1:[] & f(1.word) > 9', 'conditionExpected', '& ▶f'],
  ['<s> "把" | "将"', 'bracketsNeeded', '▶<s>'],
  ['!/w', 'negatedTag', '/!w'],
  ['把| 将', 'termNotUnderstood', '把|将'],
  ['<AAB>', 'termNotUnderstood', '<AAB>'],
  ['[]{0}', 'patternWithoutWords', 'no word'],
  ['((([]{0}){999}){999}){999999999}', 'patternTooLarge', '1000'],
])('%s is explained', (search, code, shown) => {
  const problem = open(BOAT).refusal(search);
  expect(problem).toMatchObject({ code, message: expect.stringContaining(shown) });
});

test('any string of signs gets an answer or a message', () => {
  const { refusal } = open(BOAT);
  const pieces = [
    ...'[]()|&!"*+?{},:.\\=<>/ 1把',
    '[]',
    'word',
    '"把"',
    '1:',
    '1.word',
    '{0,2}',
    'within',
    '<s>',
    '<ABB>',
  ];
  const typed = fc.string({ unit: fc.constantFrom(...pieces), maxLength: 9 });
  fc.assert(
    fc.property(typed, (search) => refusal(search)?.wording.zh !== ''),
    { seed: 1, numRuns: 1500 },
  );
});

test('looking ahead for a label’s word loses no hit, whatever the labels are in', () => {
  const words = fc.array(fc.constantFrom('船/n', '船/v', '来/v', '雨/n', '的/u'), { minLength: 1, maxLength: 9 });
  const gap = fc.constantFrom('', '[]?', '[]{0,2}', '[]*', '("的" | "雨" [])');
  const labelled = (label) =>
    fc
      .constantFrom('#:[]', '#:[tag="v"]', '(#:[] "的"?)+', '(#:"船" | [])', '(#:[] | #:"来" [])')
      .map((each) => each.replaceAll('#', label));
  const parts = fc.tuple(gap, labelled(1), gap, labelled(2), gap, fc.constantFrom('', '1:[]'));
  const condition = fc.constantFrom('1.word = 2.word', '2.tag = 1.tag', '1.word = 2.word & 1.tag != 2.tag');
  let hits = 0;
  const property = fc.property(
    fc.array(words, { minLength: 2, maxLength: 4 }),
    parts,
    condition,
    (sentences, row, holds) => {
      const { find, stretch } = open(sentences.map((each) => each.join(' ')));
      const { search, ranges } = find(`${row.join(' ')} & ${holds}`);
      const conditions = search.pattern.conditions.map((each) => ({ ...each, sameValue: undefined }));
      const expected = [];
      new Search({ ...search.pattern, conditions }).scan(stretch, (from, to) => expected.push({ from, to }));
      expect(ranges).toEqual(expected);
      hits += ranges.length;
    },
  );
  fc.assert(property, { seed: 1, numRuns: 300 });
  expect(hits).toBeGreaterThan(200);
});

test('patterns that would make a backtracking matcher hang are answered, or refused', () => {
  const { hits, refusal } = open([`${'雨'.repeat(500)} ${'雨 '.repeat(60)}晴`]);
  expect(hits('"(雨+)+晴"')).toEqual([]);
  expect(hits(`${'*雨'.repeat(30)}*晴`)).toEqual([]);
  expect(hits('(([]*)* ([]|[])+)* "晴"')).toHaveLength(62);
  const varied = open([Array.from({ length: 300 }, (_, at) => at).join(' ')]);
  const three = '[]* 1:[] []* 2:[] []* 3:[]';
  expect(varied.hits(`${three} & 1.word = 2.word & 2.word = 3.word`)).toEqual([]);
  expect(varied.refusal(`${three} & 1.tag != 2.tag & 2.tag != 3.tag`).code).toBe('patternTooSlow');
  expect(refusal('雨'.repeat(501)).code).toBe('patternTooLong');
});

test('a hit gives the words of each term, and of labels within groups', () => {
  const { slots } = open(BOAT);
  expect(slots('把 /a{0,1} *{1,6} 了')).toEqual([
    ['把', '把'],
    ['/a{0,1}', undefined],
    ['*{1,6}', '船 撑'],
    ['了', '了'],
  ]);
  expect(slots('"把" ([] v:[tag="v"])+ "。"').slice(1, 3)).toEqual([
    ['([] v:[tag="v"])+', '船 撑 了 撑'],
    ['v:[tag="v"]', '撑'],
  ]);
  expect(slots('(1:[] [] 2:[]) & 1.word = 2.word').map(([, words]) => words)).toEqual(['撑', '了', '撑']);
});

/** Every way to put spaces between characters. */
const cutsOf = ([first, ...rest]) =>
  rest.length === 0 ? [first] : cutsOf(rest).flatMap((cut) => [first + cut, `${first} ${cut}`]);

test.each([
  ['AABB', ['高高兴兴', '𠮷𠮷利利'], ['哈哈哈哈', '高高 ， 兴兴']],
  ['ABAB', ['商量商量'], ['哈哈哈哈', '1 2 1 2']],
  ['ABB', ['红彤彤'], ['高 高 兴 兴', '的/u 妈妈/n', '看见 妈妈', '他 哈哈 哈']],
  ['V一V', ['看一看'], ['一 步 一 步', '一一一']],
  ['A不A', ['好不好', '喜欢不喜欢'], ['不不不', '好 不 坏']],
])('<%s> is found however it was cut', (name, examples, others) => {
  const cuts = examples.flatMap((example) => cutsOf([...example]));
  const { hits } = open([...cuts.map((cut) => `你 ${cut} 吧`), ...others]);
  expect(hits(`<${name}>`)).toEqual(cuts);
  expect(hits(name)).toEqual(cuts);
  expect(hits(`"你" <${name}> "吧"`)).toHaveLength(cuts.length);
});

test('a shape that was cut together with its neighbours is found with them', () => {
  expect(open(['你 知不 知道', '再看 一 看']).hits('<A不A>')).toEqual(['知不 知道']);
  expect(open(['再看 一 看']).hits('<V一V>')).toEqual(['再看 一 看']);
});

test('a stretch that is kept to parts of sentences counts only those, and no hit crosses a gap', () => {
  const within = [
    { start: 1, end: 3 },
    { start: 4, end: 9 },
  ];
  const { stretch, hits } = open(BOAT, { within });
  expect([hits('* *'), hits('<s> []'), hits('[] </s>')]).toEqual([
    ['把 船', '了 撑', '撑 。', '将 篙'],
    ['将'],
    ['。'],
  ]);
  expect([countWords(stretch), countWords(narrowed(stretch, { start: 7, end: 99 }))]).toEqual([6, 2]);
});
