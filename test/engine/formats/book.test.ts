import { randomBytes } from 'node:crypto';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { Problem } from '../../../main/engine/errors/problem.ts';
import { parseBook } from '../../../main/engine/formats/book.ts';
import { findChapters } from '../../../main/engine/text/chapters.ts';
import { sentencesOf } from '../../../main/engine/text/sentences.ts';
import { docxOf, docxRun, epubOf, pageOf, zipOf } from '../../support/documents.ts';
import { PARAGRAPHS, problemOf, split, wrap } from '../../support/texts.ts';

const TEXT = PARAGRAPHS.join('\n');
const utf8 = (text: string) => Buffer.from(text);
const sentences = (bytes: Uint8Array, name: string, encoding?: string) =>
  Array.from(sentencesOf(parseBook(bytes, name, { encoding })), ({ text }) => text);
const inTags = (paragraphs: string[]) => paragraphs.map((p) => `<p>\n  ${wrap(p, 15).join('\n  ')}\n</p>`).join('\n');

const FILES: [string, Uint8Array][] = [
  ['utf-8.txt', utf8(TEXT)],
  ['bom-crlf.txt', utf8(`\ufeff${PARAGRAPHS.join('\r\n')}\r\n`)],
  ['cr.txt', utf8(PARAGRAPHS.join('\r'))],
  ['gb18030.txt', iconv.encode(TEXT, 'gb18030')],
  ['utf-16le.txt', iconv.encode(TEXT, 'utf-16le', { addBOM: true })],
  ['utf-16be.txt', iconv.encode(TEXT, 'utf-16be', { addBOM: true })],
  ['notes.MD', utf8(PARAGRAPHS.map((p) => `> ${p.replace('船工', '**船工**')}`).join('\n\n'))],
  ['page.html', utf8(pageOf(inTags(PARAGRAPHS)))],
  ['page-without-extension', iconv.encode(pageOf(inTags(PARAGRAPHS)), 'gb18030')],
  ['word.docx', docxOf(PARAGRAPHS.map((p) => `<w:p>${wrap(p, 7).map(docxRun).join('')}</w:p>`).join(''))],
  ['book.epub', epubOf([inTags(PARAGRAPHS.slice(0, 2)), inTags(PARAGRAPHS.slice(2))])],
];

test.each(FILES)('%s gives the same sentences as the clean text', (name, bytes) => {
  expect(sentences(bytes, name)).toEqual(split(TEXT));
});

describe('encodings', () => {
  test('Big5 is detected, and keeps its own characters', () => {
    const text = '鎮上的人都知道，他在這條河上撐了四十年的船，從來沒有誤過一個時辰。';
    expect(parseBook(iconv.encode(text, 'big5'), 'a.txt')).toMatchObject({ text, encoding: 'Big5', invalid: 0 });
  });

  test('an encoding that is given overrules the detector', () => {
    const bytes = iconv.encode('中文', 'big5');
    expect(parseBook(bytes, 'a.txt', { encoding: 'big5' }).text).toBe('中文');
    expect(parseBook(iconv.encode(TEXT, 'utf-16le'), 'a.txt', { encoding: 'UTF-16LE' }).text).toBe(TEXT);
  });

  test('a few invalid bytes are counted, and the rest is read', () => {
    const bytes = Buffer.concat([utf8(TEXT), Buffer.of(0xff), utf8(TEXT), Buffer.of(0xfe)]);
    expect(parseBook(bytes, 'a.txt')).toMatchObject({ text: `${TEXT}\ufffd${TEXT}\ufffd`, invalid: 2 });
  });

  test('a file in another encoding than the one given is refused, naming it and the option', async () => {
    const problem = await problemOf(() => parseBook(iconv.encode(TEXT, 'gb18030'), 'a.txt', { encoding: 'UTF-8' }));
    expect(problem.message).toMatch(/^a\.txt .*UTF-8.*--encoding/);
  });
});

describe('documents', () => {
  test('HTML gives what a browser shows, without ruby', () => {
    const body =
      '<h2>第一<br>渡口</h2><script>喂</script><ruby>船<rt>chuán</rt></ruby>&amp;&lt;p&gt;<td>old\n river<pre>上\n 下</pre>';
    expect(parseBook(utf8(pageOf(body)), 'a.htm').text).toBe('第一 渡口\n船&<p>\nold river\n上\n 下\n');
  });

  test('DOCX gives the text with changes accepted, and the base text of a phonetic guide', () => {
    const ruby = `<w:r><w:ruby><w:rt>${docxRun('chuán')}</w:rt><w:rubyBase>${docxRun('船')}</w:rubyBase></w:ruby></w:r>`;
    const changes = `<w:del><w:r><w:delText>没</w:delText></w:r></w:del><w:ins>${docxRun('来了')}</w:ins>`;
    const tabStop = '<w:pPr><w:tabs><w:tab w:pos="1"/></w:tabs></w:pPr>';
    const body = `<w:p>${tabStop}${ruby}${changes}<w:r><w:tab/><w:t>A&amp;B</w:t><w:br/><w:t>好</w:t></w:r></w:p>`;
    expect(parseBook(docxOf(body), 'a.docx').text).toBe('船来了\tA&B\n好\n');
  });

  test("DOCX headings are found by their style's name, whatever its id", () => {
    const heading = (text: string) => `<w:p><w:pPr><w:pStyle w:val="a3"/></w:pPr>${docxRun(text)}</w:p>`;
    const body = ['雾，散了', '雨，来了'].map((title) => `${heading(title)}<w:p>${docxRun(TEXT)}</w:p>`).join('');
    const book = parseBook(docxOf(body, '<w:style w:styleId="a3"><w:name w:val="heading 1"/></w:style>'), 'a.docx');
    expect(findChapters(book).map(({ title }) => title)).toEqual(['雾，散了', '雨，来了']);
  });
});

function declaringSize(zip: Uint8Array, size: number) {
  const bytes = Buffer.from(zip);
  bytes.writeUInt32LE(size, bytes.indexOf('PK\x01\x02') + 24);
  return bytes;
}

test.each([
  ['fileEmpty', 'a.txt', utf8('')],
  ['fileEmpty', 'a.txt', utf8('\ufeff \r\n\u3000')],
  ['fileEmpty', 'a.txt', utf8('<img alt="图">')],
  ['fileEmpty', 'a.docx', docxOf('<w:p/>')],
  ['fileNotChinese', 'a.txt', utf8('Only English here.')],
  ['fileNotText', 'a.txt', Uint8Array.from({ length: 4096 }, (_, at) => (at * at * 31) % 251)],
  ['formatUnsupported', 'a.pdf', utf8(`%PDF-1.4 ${TEXT}`)],
  ['formatUnsupported', 'a.zip', zipOf({ 'a.txt': TEXT })],
  ['archiveDamaged', 'a.docx', utf8(TEXT)],
  ['archiveDamaged', 'a.epub', epubOf([TEXT]).subarray(0, 300)],
  ['archivePartMissing', 'a.epub', zipOf({ 'META-INF/container.xml': '<rootfile full-path="gone.opf"/>' })],
  ['archiveTooLarge', 'a.docx', declaringSize(docxOf(randomBytes(700_000).toString('base64')), 600e6)],
  [
    'epubLocked',
    'a.epub',
    epubOf([TEXT], { 'META-INF/encryption.xml': '<CipherReference URI="book/text/页 1.xhtml"/>' }),
  ],
])('%s: %s is refused in one line that names it', async (code, name, bytes) => {
  const problem = await problemOf(() => parseBook(bytes, name));
  expect(problem.code).toBe(code);
  expect(problem.message).toMatch(new RegExp(`^.*${name}.*$`));
});

describe('fuzzing gives a book with sentences, or a Problem', () => {
  function survives(bytes: Uint8Array, name: string) {
    try {
      const book = parseBook(bytes, name);
      findChapters(book);
      expect(sentencesOf(book).next().done).toBe(false);
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
    }
  }

  test('with damaged bytes', () => {
    const damage = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { maxLength: 6 });
    const property = fc.property(fc.constantFrom(...FILES), damage, fc.nat(30), ([name, whole], changes, lost) => {
      const bytes = Uint8Array.from(whole.subarray(0, whole.length - (lost > 25 ? lost : 0)));
      for (const [at, byte] of changes) bytes[at % bytes.length] = byte;
      survives(bytes, name);
    });
    fc.assert(property, { seed: 2, numRuns: 600 });
  });

  test('with scrambled markup', () => {
    const tags = ['w:p', 'w:t', 'w:rt', 'w:pStyle', 'w:name', 'p', 'h1', 'pre', 'br', 'rt', 'item', 'itemref'];
    const pieces = [
      ...tags.flatMap((tag) => [`<${tag}>`, `</${tag}>`, `<${tag}/>`]),
      ...'<>&*_#|[]()`\\\n 河。',
      '&#xd800;',
      '第一章',
    ];
    const property = fc.property(
      fc.string({ unit: fc.constantFrom(...pieces), maxLength: 40, size: 'max' }),
      (markup) => {
        for (const name of ['a.txt', 'a.md', 'a.html']) survives(utf8(markup), name);
        survives(docxOf(markup, markup), 'a.docx');
        survives(epubOf([markup]), 'a.epub');
        survives(epubOf([TEXT], { 'book/content.opf': markup }), 'a.epub');
      },
    );
    fc.assert(property, { seed: 3, numRuns: 200 });
  });
});
