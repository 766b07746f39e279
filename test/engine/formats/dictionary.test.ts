import fc from 'fast-check';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { headingsTaken, parseDictionary } from '../../../main/engine/formats/dictionary.ts';
import { MAX_DICTIONARY_BYTES } from '../../../main/engine/formats/limits.ts';
import { writeDictionary } from '../../../main/engine/formats/write/dictionary.ts';
import { xlsxOf } from '../../../main/engine/formats/write/sheets.ts';
import { docxOf, zipOf } from '../../support/documents.ts';
import { problemOf } from '../../support/texts.ts';

const MODEL = { name: 'mine', tags: ['n', 'nr', 'ns', 'nz', 'u', 'NNP'] };
const parse = (content, name = 'a.txt', encoding?) => parseDictionary(Buffer.from(content), name, MODEL, { encoding });
const linesOf = ({ entries }) =>
  entries.map(({ word, tag, force }) => [word, tag, force && '!'].filter(Boolean).join('/'));

describe('reads', () => {
  test.each([
    ['its own lines', 'a.txt', '\ufeff芦苇渡\tns\tforce\r\n\r\n# 人名\r\n阿苇\tnr\r\n书箱\r\n'],
    ["jieba's", 'a.txt', '芦苇渡 12 ns force\n阿苇　nrfg\n书箱 3'],
    ['a table without a header', 'a.csv', ',芦苇渡,NS,force\n,"阿苇",nr.,\n,,,\n,书箱,,'],
    [
      'a table with titles and other columns',
      'a.csv',
      '我的词表;;;\n备注;词性;词语;强制\n"甲;乙";ns;芦苇渡;是\n;nr; 阿苇 ;否\n;;书箱;',
    ],
    ['yes and no without a header', 'a.csv', '芦苇渡,ns,TRUE\n阿苇,nr,否\n书箱,,no'],
    ['a 1 among frequencies', 'a.csv', '芦苇渡,ns,35,force\n阿苇,nr,1\n书箱,,1'],
    [
      'unfamiliar headings',
      'a.csv',
      '序号,条目,词性标签,是否强制\n1,芦苇渡,地名,是\n2,阿苇,人名(nr),\n3,书箱,,否\n4,,,',
    ],
    ['tags under a heading that says nothing', 'a.csv', '名称,类别,门派,强制\n芦苇渡,ns,,√\n阿苇,人物,青城,\n书箱,,,'],
    ['numbered rows without a header', 'a.csv', '1,芦苇渡,ns,force,在河东\n2,阿苇,nr,,船工的女儿\n3,书箱,,,'],
    ["HanLP's, with the commoner tag", 'a.txt', '芦苇渡 nsf 1 force\n阿苇 n 2 nr 50\n书箱 zg 3'],
    ['the commoner of two lines', 'a.txt', '芦苇渡 3 ns force\n阿葦 2 n\n阿苇 9 nr\n书箱 3 zg'],
    ['a word given twice, in either script', 'a.txt', '芦苇渡\n蘆葦渡\tns\tforce\n阿苇\tnr\n书箱\n阿苇'],
  ])('%s', (_, name, content) => {
    const parsed = parse(content, name);
    expect([linesOf(parsed), parsed.faults]).toEqual([['芦苇渡/ns/!', '阿苇/nr', '书箱'], []]);
  });

  test.each([
    ["Sogou's", 'a.txt', "'lu'wei'du 芦苇渡\n'a'wei 阿苇"],
    ['pinyin between spaces', 'a.txt', '芦苇渡 lu wei du 0\na wei 阿苇 0'],
    ['pinyin in a column', 'a.txt', '芦苇渡\tlu wei du\t0\n阿苇\tā wěi\t1'],
    ["Rime's", 'a.dict.yaml', '# Rime\n---\nname: mine\ncolumns:\n  - text\n...\n#地名\n芦苇渡\taaiy\t1\n阿苇\tn\t0'],
    ['numbered lines', 'a.txt', '1. 芦苇渡\r\n2、阿苇'],
    ["THUOCL's", 'a.txt', '芦苇渡 \t 12\n阿苇\t0'],
    ['an unknown header above numbers', 'a.csv', '东西,多少\n芦苇渡,12\n阿苇,3'],
  ])('words alone from %s', (_, name, content) => {
    const parsed = parse(content, name);
    expect([linesOf(parsed), parsed.faults]).toEqual([['芦苇渡', '阿苇'], []]);
  });

  test('word/TAG, where most lines are so', () => {
    expect(parse('芦苇渡/ns\n阿苇_nr\n书箱').entries.map(({ tag }) => tag)).toEqual(['ns', 'nr', undefined]);
    expect(parse('芦苇渡\n米/s\n书箱').entries[1]).toEqual({ word: '米/s', force: false });
  });

  test('every sheet of words, as guessed or as assigned', () => {
    const bytes = Buffer.concat(
      xlsxOf([
        { name: '说明', rows: [['整理'], ['渡口']] },
        { name: '甲', rows: [['人名'], ['阿苇']] },
        { name: '乙', rows: [['名单'], ['序号', '地名', '别名', '门派'], [1, '芦苇渡', '苇渡', '青城']] },
      ]),
    );
    const guessed = parse(bytes, 'a.xlsx');
    expect([linesOf(guessed), guessed.faults]).toEqual([['阿苇/nr', '芦苇渡/ns', '苇渡'], []]);

    const layouts = guessed.sheets.map(({ layout }) => layout);
    Object.assign(layouts[0], { used: true, firstLine: 2 });
    layouts[1].used = false;
    layouts[2].columns = [{ role: 'ignored' }, { role: 'ignored' }, { role: 'ignored' }, { role: 'word', tag: 'nz' }];
    expect(linesOf(parseDictionary(bytes, 'a.xlsx', MODEL, { layouts }))).toEqual(['渡口', '青城/nz']);
  });

  test('words that could be headings, among their tags', () => {
    expect(linesOf(parse('人物\t名词\n说明\t名词\n人名\tn\tforce'))).toEqual(['人物/n', '说明/n', '人名/n/!']);
  });

  test.each([
    ['a.txt', '组织\n阿苇', ['组织', '阿苇'], []],
    ['a.txt', '黑名单\n阿苇', ['黑名单', '阿苇'], []],
    ['a.txt', '角色 名词\n阿苇 人名', ['角色/n', '阿苇/nr'], []],
    ['a.txt', '人名\n阿苇', ['阿苇/nr'], ['人名']],
    ['a.txt', '角色：\n阿苇', ['阿苇/nr'], ['角色：']],
    ['a.csv', '角色\n阿苇', ['阿苇/nr'], ['角色']],
    ['a.csv', '词语,词性\n阿苇,nr', ['阿苇/nr'], []],
  ])('the first line of %s %j as a word, or as a header that is told', (name, content, lines, headings) => {
    const parsed = parse(content, name);
    expect([linesOf(parsed), parsed.sheets.flatMap(headingsTaken)]).toEqual([lines, headings]);
  });

  test('a tag in brackets, and brackets that belong to a word', () => {
    const content = '阿苇（人名）\n芦苇渡(ns)\n河运（集团）公司\n河运（集团）\tnz';
    expect(linesOf(parse(content))).toEqual(['阿苇/nr', '芦苇渡/ns', '河运（集团）公司', '河运（集团）/nz']);
  });

  test('words with spaces, and a word that could head a column', () => {
    const content = '渡口\nOld Ferry客栈 5 nz\nOld Ferry\nold ferry inn\t\n词语\n阿苇 NNP';
    expect(linesOf(parse(content))).toEqual([
      '渡口',
      'Old Ferry客栈/nz',
      'Old Ferry',
      'old ferry inn',
      '词语',
      '阿苇/NNP',
    ]);
    expect(linesOf(parse('渡口\tn\n词语\tn'))).toEqual(['渡口/n', '词语/n']);
    expect(linesOf(parse('词语\tn\n渡口\tn'))).toEqual(['词语/n', '渡口/n']);
  });

  test('the encoding that is chosen', () => {
    expect(linesOf(parse(iconv.encode('蘆葦渡,ns', 'Big5'), 'a.csv', 'Big5'))).toEqual(['蘆葦渡/ns']);
  });

  test('a workbook as Excel saves it', () => {
    const strings = [
      '<t>word</t>',
      '<t>tag</t>',
      '<t>force</t>',
      '<r><t>芦苇</t></r><r><t>渡</t></r><rPh><t>lu</t></rPh>',
      '<t>ns</t>',
    ];
    const shared = (reference, index) => `<c r="${reference}" t="s"><v>${index}</v></c>`;
    const workbook = zipOf({
      'xl/workbook.xml': '<workbook><sheets><sheet state="hidden" r:id="a"/><sheet r:id="b"/></sheets></workbook>',
      'xl/_rels/workbook.xml.rels':
        '<Relationships><Relationship Id="a" Target="gone.xml"/><Relationship Id="b" Target="/xl/s.xml"/></Relationships>',
      'xl/sharedStrings.xml': `<sst>${strings.map((each) => `<si>${each}</si>`).join('')}</sst>`,
      'xl/s.xml': `<worksheet><sheetData>
        <row r="2">${shared('B2', 0)}${shared('C2', 1)}${shared('E2', 2)}</row>
        <row r="3">${shared('B3', 3)}${shared('C3', 4)}<c r="D3" s="1"/><c r="E3" t="b"><v>1</v></c></row>
        <row r="4"><c r="B4" t="str"><f>CONCAT(X1,X2)</f><v>A&amp;B_x0020_行</v></c></row>
        <row r="9">${shared('C9', 4)}</row></sheetData></worksheet>`,
    });
    const parsed = parse(workbook, 'a.xlsx');
    expect(linesOf(parsed)).toEqual(['芦苇渡/ns/!', 'A&B 行']);
    expect(parsed.faults.map(({ line }) => line)).toEqual([9]);
  });

  test.each(['txt', 'csv', 'xlsx'] as const)('what it writes as %s', (format) => {
    const word = fc
      .array(fc.constantFrom('渡', '𠮷', '=', '"', '·', '<', '_x0041_', 'old inn', '7'), { minLength: 1, maxLength: 4 })
      .map((parts) => parts.join(''));
    const entry = fc.record(
      { word, tag: fc.constantFrom(...MODEL.tags), force: fc.boolean() },
      { requiredKeys: ['word', 'force'] },
    );
    fc.assert(
      fc.property(fc.uniqueArray(entry, { selector: (each) => each.word }), (entries) => {
        const bytes = Buffer.concat(writeDictionary(entries, format).map((piece) => Buffer.from(piece)));
        expect(parse(bytes, `a.${format}`, 'UTF-8')).toMatchObject({ entries, faults: [] });
      }),
      { seed: 1, numRuns: 40 },
    );
  });

  test("what it writes in jieba's format and as a list, less what those can't hold", () => {
    const entries = [
      { word: '芦苇渡', tag: 'ns', force: true },
      { word: '书箱', force: false },
    ];
    expect(writeDictionary(entries, 'jieba')).toEqual(['芦苇渡 ns\n书箱\n']);
    expect(writeDictionary(entries, 'list')).toEqual(['芦苇渡\n书箱\n']);
  });
});

test.each([
  ['阿苇\tname', 'no tag “name”'],
  ['阿苇 3 xx', 'no tag “xx”'],
  ['阿苇\tnr\talways', '“always”'],
  ['\tnr', 'word is missing'],
  ['阿苇 书箱', 'not one word'],
  ['阿苇,nr', 'not one word'],
  ['阿苇（船工的女儿）', 'not one word'],
  ['阿苇\tnr\t1', '“1” may be a frequency'],
  ['阿苇\t\t0', '“0” may be a frequency'],
  ['阿苇 0 nr', 'frequency of 0'],
  ['渡口\tns', 'another tag on line 1'],
  ['苇'.repeat(101), 'up to 100'],
  ['阿\ufffd', 'not valid UTF-8'],
])('reports %j with its line, and reads the rest', (line, why) => {
  const parsed = parse(`渡口\tn\n\n${line}\n书箱`);
  expect(linesOf(parsed)).toEqual(['渡口/n', '书箱']);
  expect(parsed.faults).toMatchObject([{ line: 3, fault: { en: expect.stringContaining(why) } }]);
});

test('a table without a column of words gives none', () => {
  expect(parse('tag,force\nns,force', 'a.csv')).toMatchObject({ entries: [], faults: [{ line: 2 }] });
});

test('reports a 1 that may mean force, and takes a letter after a frequency for a tag', () => {
  const parsed = parse('阿苇,nr,1\n渡口,12,n', 'a.csv');
  expect(linesOf(parsed)).toEqual(['渡口/n']);
  expect(parsed.faults).toMatchObject([{ line: 1, fault: { en: expect.stringContaining('may be a frequency') } }]);
});

test('reports a last row that gives a total, but reads the same word as an entry', () => {
  for (const content of ['渡口,n,2\nTotal,,2', '词语,词性,词频\n渡口,n,2\n合计,,2']) {
    const parsed = parse(content, 'a.csv');
    expect(linesOf(parsed)).toEqual(['渡口/n']);
    expect(parsed.faults).toMatchObject([{ fault: { en: expect.stringContaining("the table's total") } }]);
  }
  for (const content of ['渡口\n合计', '渡口,n,2\n合计,n,2', '合计,2\n渡口,2']) {
    expect(parse(content, 'a.csv').entries).toHaveLength(2);
  }
});

test.each([
  ['dictionaryQuotes', 'a.csv', '渡口,n\n"阿苇,nr\n'],
  ['dictionaryNotRead', 'a.xls', '渡口'],
  ['dictionaryNotRead', 'a.docx', docxOf('')],
  ['dictionaryTooLarge', 'a.txt', new Uint8Array(MAX_DICTIONARY_BYTES + 1)],
])('refuses with %s: %s', async (code, name, content) => {
  expect((await problemOf(() => parse(content, name))).code).toBe(code);
});
