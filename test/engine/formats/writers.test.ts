import { buffer, text as readText } from 'node:stream/consumers';
import { parse } from 'csv-parse/sync';
import { strFromU8, unzipSync } from 'fflate';
import { DomUtils, parseDocument } from 'htmlparser2';
import { expect, test } from 'vitest';
import { parseBook } from '../../../main/engine/formats/book.ts';
import { parseCorpus } from '../../../main/engine/formats/corpus.ts';
import { locateSentences, tagSentences } from '../../../main/engine/formats/document.ts';
import { writeXlsx } from '../../../main/engine/formats/write/xlsx.ts';
import { FORMATS, WRITERS, type Format } from '../../../main/engine/formats/writers.ts';
import { predict, score } from '../../../main/engine/scoring/scores.ts';
import { findChapters, numberChapters } from '../../../main/engine/text/chapters.ts';
import { sentencesOf } from '../../../main/engine/text/sentences.ts';
import { provenanceOf } from '../../../main/service/export/method.ts';
import { plainTagger } from '../../support/plain-tagger.ts';

function documentOf(text: string) {
  const book = parseBook(Buffer.from(text), '渡口.txt');
  const sentences = locateSentences(sentencesOf(book), numberChapters(findChapters(book), 0, text.length));
  return {
    id: 'd',
    name: '渡口',
    details: { author: '"甲" & <乙>', year: '1931' },
    provenance: provenanceOf({ file: book, exclusions: [], correctedWords: new Map() }, plainTagger),
    sentences: tagSentences(sentences, plainTagger, new Map(), () => {}),
  };
}
const write = (format: Format, text: string, separator: '_' | '/' = '_') =>
  readText(WRITERS[format].write(documentOf(text), separator));
const tags = (xml: string, name: string) => DomUtils.getElementsByTagName(name, parseDocument(xml, { xmlMode: true }));

const TEXT = '题记\n第一章\n开船 <。走！';

test('tagged and plain are one sentence a line', async () => {
  expect(await write('tagged', TEXT)).toBe('题记_n\n第一_n 章_n\n开船_n <_w 。_w\n走_n ！_w\n');
  expect(await write('tagged', '开船。', '/')).toBe('开船/n 。/w\n');
  expect(await write('plain', TEXT)).toBe('题记\n第一 章\n开船 < 。\n走 ！\n');
});

test('a space under a combining mark is part of the word only where a word may hold one', async () => {
  expect(await write('plain', '船 \u0301')).toBe('船 \u0301\n');
  expect(JSON.parse(await write('jsonl', '船 \u0301')).tokens[1]).toMatchObject({ word: ' \u0301', start: 1, end: 3 });
});

test('jsonl counts code points and leaves out the byte-order mark', async () => {
  expect(JSON.parse(await write('jsonl', '\ufeff 😀开船'))).toEqual({
    text: '😀开船',
    tokens: [
      { word: '😀', tag: 'w', start: 1, end: 2, confidence: 0.5 },
      { word: '开船', tag: 'n', start: 2, end: 4, confidence: 0.5 },
    ],
  });
});

test('conllu marks spaces, paragraphs and chapters', async () => {
  const conllu = await write('conllu', TEXT);
  expect(conllu).toMatch(/^# newdoc id = d\n# meta::title = 渡口\n# meta::author = "甲" & <乙>\n/);
  expect(conllu.slice(conllu.indexOf('# chapter')).replaceAll('\t_', '').split('\n')).toEqual([
    ...['# chapter = 1 第一章', '# newpar', '# sent_id = d-2', '# text = 第一章'],
    ...['1\t第一\tNOUN\tn\tSpaceAfter=No|TokenRange=3:5', '2\t章\tNOUN\tn\tTokenRange=5:6', ''],
    ...['# newpar', '# sent_id = d-3', '# text = 开船 <。', '1\t开船\tNOUN\tn\tTokenRange=7:9'],
    ...['2\t<\tPUNCT\tw\tSpaceAfter=No|TokenRange=10:11', '3\t。\tPUNCT\tw\tSpaceAfter=No|TokenRange=11:12', ''],
    ...['# sent_id = d-4', '# text = 走！', '1\t走\tNOUN\tn\tSpaceAfter=No|TokenRange=12:13'],
    ...['2\t！\tPUNCT\tw\tTokenRange=13:14', '', ''],
  ]);
});

test('conllu alone is in NFC, and has no unreadable character', async () => {
  expect(await write('conllu', '船来了\ufffd\x1f')).toContain('# text = 船来了〓〓\n');
  expect(await write('conllu', '\uf902e\u0301')).toContain('# text = \u8eca\u00e9\n');
  expect(await write('plain', '\uf902e\u0301')).toBe('\uf902 e\u0301\n');
});

test('vertical has each structure on a line of its own', async () => {
  const [doc, ...lines] = (await write('vertical', TEXT)).split('\n');
  expect(doc).toContain('<doc id="d" title="渡口" author="&quot;甲&quot; &amp; &lt;乙&gt;" year="1931" ');
  expect(lines.join('|').replaceAll('\tn\tNOUN', '').replaceAll('\tw\tPUNCT', '')).toBe(
    '<text id="d">|<p>|<s>|题记|</s>|</p>|<chapter n="1" title="第一章">|<p>|<s>|第一|<g/>|章|</s>|</p>|' +
      '<p>|<s>|开船|&lt;|<g/>|。|</s>|<g/>|<s>|走|<g/>|！|</s>|</p>|</chapter>|</text>|</doc>|',
  );
});

test("tei's paragraphs hold the book's text and no other space", async () => {
  const tei = await write('tei', `${TEXT}\u3000好&\x01`);
  const body = tei.slice(tei.indexOf('<body>'));
  expect(tags(body, 'p').map(DomUtils.textContent)).toEqual(['题记', '开船 <。走！\u3000好&\ufffd']);
  expect(tags(body, 'head').map(DomUtils.textContent)).toEqual(['第一章']);
  expect(body).toContain('<w pos="n" join="no">开船</w> <pc pos="w" join="right">&lt;</pc>');
  expect(tags(tei, 'bibl').map(DomUtils.textContent)).toEqual(['渡口"甲" & <乙>1931']);
});

test('csv starts with a byte-order mark, and no word is a formula', async () => {
  const bytes = await buffer(WRITERS.csv.write(documentOf('船=+-@＝＋－＠,"'), '_'));
  const rows = parse<Record<string, string>>(bytes, { bom: true, columns: true });
  expect([...bytes.subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
  expect(rows.map(({ word }) => word).join(' ')).toBe(`船 '= '+ '- '@ '＝ '＋ '－ '＠ , "`);
  expect(rows[0]).toMatchObject({ document: '渡口', sentence: '1', upos: 'NOUN', start: '0', end: '1', year: '1931' });
});

test('xlsx holds words as text, and goes on in a new sheet when one is full', async () => {
  const parts = unzipSync(await buffer(writeXlsx(documentOf('船=7\x01<'), 4)));
  const sheet = (number: number) => tags(strFromU8(parts[`xl/worksheets/sheet${number}.xml`]), 'row');
  const words = (number: number) => sheet(number).map((row) => DomUtils.getElementsByTagName('c', row)[4]);
  const names = tags(strFromU8(parts['xl/workbook.xml']), 'sheet').map(({ attribs }) => attribs.name);
  expect(names).toEqual(['Words', 'Words 2', 'About']);
  expect(words(1).map(DomUtils.textContent)).toEqual(['word', '船', '=', '7']);
  expect(words(2).map(DomUtils.textContent)).toEqual(['word', '_x0001_', '<']);
  expect(new Set(words(1).map(({ attribs }) => attribs.t))).toEqual(new Set(['inlineStr']));
});

test.each(FORMATS)('%s, read back as gold, scores 100', async (format) => {
  const text = '题记\n第一章\n开船 <，等他&我。“走吧”，阿苇说。\n老船工=渡口#码头，"河岸"/芦苇_书箱-缆绳。';
  const { sentences } = parseCorpus(await buffer(WRITERS[format].write(documentOf(text), '_')), 'gold');
  const written = (await write('jsonl', text)).trim().split('\n');
  expect(sentences).toEqual(
    written.map((line) =>
      JSON.parse(line).tokens.map(({ word, tag }) => ({ word, tag: format === 'plain' ? '' : tag })),
    ),
  );
  const { value: predicted } = await predict(sentences, plainTagger).next();
  const { cws, pos } = score(sentences, predicted, { tags: ['n', 'w'], vocabulary: new Map() });
  expect([cws.f1, pos?.f1]).toEqual([100, format === 'plain' ? undefined : 100]);
});
