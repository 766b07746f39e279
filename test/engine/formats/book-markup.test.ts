import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { parseBook } from '../../../main/engine/formats/book.ts';
import { wordsOf } from '../../../main/engine/formats/document.ts';
import { findChapters } from '../../../main/engine/text/chapters.ts';
import { withoutRadicals } from '../../../main/engine/text/script.ts';
import { sentencesOf } from '../../../main/engine/text/sentences.ts';
import { viewOf } from '../../../main/engine/text/view.ts';
import { docxOf, docxRun, epubOf, pageOf, zipOf } from '../../support/documents.ts';
import { PARAGRAPHS, problemOf } from '../../support/texts.ts';

const read = (text: string, name = 'a.txt') => parseBook(Buffer.from(text), name);
const sentences = (text: string, name?: string) => Array.from(sentencesOf(read(text, name)), (each) => each.text);

describe('entities in a text file', () => {
  test('are read as their characters, each of which spans its entity', () => {
    const text = '&ldquo;&#33337;&amp;hellip;&#x20000;&rdquo;&nbsp好&lt;br&gt;R&D;&没有;';
    const [first, second] = sentencesOf(read(text));
    expect([first.text, second.text]).toEqual(['“船…𠀀”好', 'R&D;&没有;']);
    const tokens = [0, 1, 3, 5, 6].map((start, at, all) => ({
      start,
      end: all[at + 1] ?? 7,
      word: '',
      tag: 'x',
      confidence: 1,
    }));
    const spelled = wordsOf(first, tokens as never).map(({ start, end }) => text.slice(start, end));
    expect(spelled).toEqual(['&ldquo;', '&#33337;&amp;hellip;', '&#x20000;', '&rdquo;', '好']);
  });

  test('may lack their semicolons', () => expect(sentences('&ldquo船来&rdquo，R&D')).toEqual(['“船来”，R&D']));

  test('may be all the Chinese that it has', () => expect(sentences('&#33337;&#26469;')).toEqual(['船来']));
});

describe('subtitles', () => {
  const LINES = ['河上的雾还没有散尽', '船工把缆绳解开了吧', '今天过河的人多不多', '等雨停了我们就开船'];
  const each = (cue: (line: string, at: number) => string) => LINES.map(cue).join('');
  const ASS =
    '[Script Info]\n; 字幕组\nTitle: 渡口\n\n[V4+ Styles]\nStyle: Default,黑体,20\n\n[Events]\nFormat: Layer, Start, Text\n';
  const event = (text: string) => `Dialogue: 0,0:00:01.00,0:00:02.00,默认,船工,0,0,0,,${text}\n`;

  test.each([
    [
      'a.srt',
      each((line, at) => `${at + 1}\r\n00:00:0${at},200 --> 00:00:0${at},900\r\n{\\an8}<i>${line}</i>\r\n\r\n`),
    ],
    ['srt.txt', each((line, at) => `${at + 1}\n0:00:0${at}.2-->0:00:0${at}.9\n${line}\n`)],
    [
      'a.vtt',
      `WEBVTT 渡口\nKind: captions\n\nNOTE 校对\n未完\n\nSTYLE\n::cue { color: red }\n\n${each(
        (line, at) =>
          `${at % 2 ? '开场\n' : ''}00:01.000 --> 00:02.000 align:start\n<v 船工><c.red>${line}</c><00:01.500>\n\n`,
      )}`,
    ],
    [
      'a.ass',
      `${ASS}${event(`{\\fn黑体\\pos(1,2)}${LINES[0]}\\N${LINES[1]}`)}Comment: 0,,待校\n${event('{\\p1}m 0 0 l 9 9{\\p0}')}` +
        `${event(LINES[2])}${event(LINES[3])}\n[Fonts]\nfontname: 黑体\n`,
    ],
    ['a.sbv', each((line, at) => `0:00:0${at}.200,0:00:0${at}.900\r\n${line}\r\n\r\n`)],
    ['a.lrc', `[ti:渡口]\n[offset:0]\n${each((line) => `[00:12.30][01:02]${line.replace('的', '<00:13.00>的')}\n`)}`],
  ])('%s gives its lines, and no chapters', (name, text) => {
    expect(sentences(text, name)).toEqual(LINES);
    expect(findChapters(read(text, name))).toEqual([]);
  });

  test('the times of a chat are text', () => {
    const lines = ['[12:30]阿苇：船到了吗？', '[12:31:05] 老周: 到了 {笑}'];
    expect(sentences(lines.join('\n'))).toEqual(lines);
  });

  test('a time in a novel is text', () => {
    const text = `${PARAGRAPHS.join('\n')}\n${PARAGRAPHS.join('\n')}\n[12:30]船到了。`;
    expect(sentences(text).at(-1)).toBe('[12:30]船到了。');
  });
});

test("Kanripo's marks are passed over, and its printed lines joined", () => {
  const text = [
    '# -*- mode: mandoku-view -*-',
    '#+TITLE: 河渠小記',
    '<pb:KR9z0001_WYG_001-1a>¶',
    '** 卷上',
    '河出西山東流百里而入於湖其水清¶',
    '淺可涉春夏雨集則暴漲數丈居民苦¶',
    '<pb:KR9z0001_WYG_001-1b>¶',
    '之乃築隄(隄高二丈/廣倍之)以禦水植&KR0001;其上¶',
    '至今賴焉¶',
  ].join('\n');
  const joined =
    '河出西山東流百里而入於湖其水清淺可涉春夏雨集則暴漲數丈居民苦之乃築隄(隄高二丈廣倍之)以禦水植〓其上至今賴焉';
  expect(sentences(text)).toEqual(['卷上', joined]);
  expect(read(text).pictures).toBe(1);
});

describe("an EPUB's notes", () => {
  const prose = (one: string, two: string) => `<p>他解开缆绳${one}，等了半天。${two}船来了。</p>`;
  const both = (make: (n: number) => string) => [1, 2].map(make) as [string, string];
  const marks = (make: (n: number) => string) => prose(...both(make));
  const notes = (make: (n: number) => string) => both(make).join('');
  const [FIRST, SECOND] = [2, 1].map((n) => encodeURIComponent(`页 ${n}.xhtml`));

  test.each([
    [
      'Duokan',
      marks((n) => `<sup><a class="duokan-footnote" href="#n${n}"><img alt="注释" src="i.png"/></a></sup>`) +
        `<ol class="duokan-footnote-content">${notes((n) => `<li id="n${n}"><p>粗绳。</p></li>`)}</ol>`,
    ],
    [
      'EPUB 3, in mid-paragraph',
      marks(
        (n) =>
          `<a epub:type="noteref" href="#n${n}">${n}</a><aside epub:type="footnote" id="n${n}"><p>粗绳。</p></aside>`,
      ),
    ],
    [
      'Calibre',
      marks((n) => `<sup class="calibre3"><a id="b${n}" href="${SECOND}#n${n}" class="noteref">${n}</a></sup>`),
      `<h1>注释</h1>${notes((n) => `<dl id="n${n}" class="footnote"><dt>[<a href="${FIRST}#b${n}">←${n}</a>]</dt><dd>粗绳。</dd></dl>`)}`,
    ],
    [
      'Sigil',
      marks((n) => `<a id="b${n}"></a><a href="../text/${SECOND}#n${n}">(${n})</a>`),
      `<p>【注释】</p>${notes((n) => `<p><a id="n${n}"></a><a href="${FIRST}#b${n}">(${n})</a> 粗绳。</p>${n === 1 ? '<p>又作揽。</p>' : ''}`)}`,
    ],
    [
      'Wikisource',
      marks((n) => `<sup id="r${n}" class="reference"><a href="#n${n}"><span>[</span>${n}<span>]</span></a></sup>`) +
        `<ol class="references">${notes((n) => `<li id="n${n}"><a href="#r${n}">↑</a> <span>粗绳。</span></li>`)}</ol>`,
    ],
    [
      'superscripts without links',
      marks((n) => `<sup>${'①②'[n - 1]}</sup>`) + notes((n) => `<p>${'①②'[n - 1]}粗绳。</p>`),
    ],
    ['spans without links', marks((n) => `<span class="c7">〔${n}〕</span>`) + notes((n) => `<p>〔${n}〕粗绳。</p>`)],
    ['icons that hold them', marks(() => '<img class="qqreader-footnote" alt="粗绳" src="i.png"/>')],
  ])('%s', (_, ...pages) => {
    expect(parseBook(epubOf(pages), 'a.epub')).toMatchObject({ text: '他解开缆绳，等了半天。船来了。\n', pictures: 0 });
  });

  test('are counted', () => {
    const page = marks((n) => `<a href="#n${n}">[${n}]</a>`) + notes((n) => `<p id="n${n}">[${n}] 粗绳。</p>`);
    expect(parseBook(epubOf([page]), 'a.epub').notes).toBe(2);
  });

  test('a power, a cross-reference and what it leads to are text', () => {
    const body =
      '<p>十米<sup>2</sup>，见第<a href="#c">2</a>节<a href="#d">[3]</a>。</p><p id="c">2 夜雨</p><p id="d">雨停了。</p>';
    expect(read(pageOf(body), 'a.html').text).toBe('十米2，见第2节。\n2 夜雨\n雨停了。\n');
  });
});

describe('a picture', () => {
  test.each([
    ['<p>木<img src="a.gif"/>上船。</p>', '木〓上船。', 1],
    [
      '<p>木<img alt="桶"/>和木<img alt="木+甬"/>，木<img alt="图片"/>、<img alt="a1.gif"/>。</p>',
      '木桶和木木+甬，木〓、〓。',
      4,
    ],
    ['<p><img/>儿上船了。</p>', '〓儿上船了。', 1],
    ['<p>江上一叶<img style="height: 1em"/></p>', '江上一叶〓', 1],
    ['<p><img alt="船"/></p><p><img/>渡口全景</p>', '渡口全景', 0],
    ['<h2><img height="20"/>渡口</h2>', '渡口', 0],
    ['<p>上船。<img height="400"/>开船。<img/></p>', '上船。开船。', 0],
  ])('%s reads as %s', (body, text, pictures) => {
    expect(read(pageOf(body), 'a.html')).toMatchObject({ text: `${text}\n`, pictures });
  });

  test('in a text file or a DOCX is a character too', () => {
    expect(sentences('木<img src="a.png" />上船。<img src="b.png">')).toEqual(['木〓上船。']);
    const drawing = (cy: number) => `<w:r><w:drawing><wp:inline><wp:extent cy="${cy}"/></wp:inline></w:drawing></w:r>`;
    const body = `<w:p>${docxRun('木')}${drawing(150_000)}${docxRun('上')}${drawing(3e6)}${docxRun('船')}</w:p>`;
    expect(parseBook(docxOf(body), 'a.docx')).toMatchObject({ text: '木〓上船\n', pictures: 1 });
  });
});

test('what a page hides is not read, however many tags it leaves open', () => {
  const body = `${'<font><p>船'.repeat(3)}${'<b>'.repeat(5000)}<span style="display: none">广告</span><script>喂</script><p hidden>藏<p>来`;
  expect(read(pageOf(body), 'a.html').text).toBe('船\n船\n船\n来\n');
});

test('a DOCX is read from the part that it names, without hidden text', () => {
  const run = (properties: string, text: string) => `<w:r><w:rPr>${properties}</w:rPr><w:t>${text}</w:t></w:r>`;
  const runs = [
    run('', '船'),
    run('<w:vanish/>', '藏'),
    run('<w:vanish w:val="0"/>', '来'),
    run('<w:rStyle w:val="h"/>', '藏'),
  ];
  const parts = {
    '_rels/.rels': '<Relationship Type="http://example.com/officeDocument" Target="/word/document2.xml"/>',
    'word/document2.xml': `<w:p><w:pPr><w:rPr><w:vanish/></w:rPr></w:pPr>${runs.join('')}</w:p>`,
    'word/styles.xml': '<w:style w:styleId="h"><w:rPr><w:vanish/></w:rPr></w:style>',
  };
  expect(parseBook(zipOf(parts), 'a.docx').text).toBe('船来\n');
});

test("an EPUB's names are UTF-8 even if the archive doesn't say so", () => {
  const bytes = Buffer.from(epubOf(['<p>船来了。</p>']));
  for (let at = 0; (at = bytes.indexOf('PK\x01\x02', at + 1)) > 0;) bytes[at + 9] &= ~8;
  expect(parseBook(bytes, 'a.epub').text).toBe('船来了。\n');
});

test.each(['utf-16le', 'utf-16be'])('%s without its mark is refused', async (encoding) => {
  const problem = await problemOf(() => parseBook(iconv.encode(PARAGRAPHS.join('\r\n'), encoding), 'a.txt'));
  expect(problem.code).toBe('utf16WithoutMark');
});

describe('tagged text', () => {
  test.each([
    '渡船_n 开_v 了_u 。_w',
    '19980101-01-001-001/m [河口/ns 渡船/n]nt 开/v 了/u',
    '渡船(Na)　開(VC)　了(Di)',
    '1\t渡船\t渡船\tNOUN\n2\t开\t开\tVERB\n3\t了\t了\tAUX',
    '(IP (NP (NN 渡船)) (VP (VV 开) (AS 了)))',
    '渡 B\n船 E\n开 S',
    '渡船 n\r\n开 v\r\n了 u',
    '渡船#NN 开#VV 了#AS',
  ])('%j is refused', async (text) => {
    expect((await problemOf(() => read(text))).code).toBe('alreadyTagged');
  });

  test.each([
    '他买了苹果(apple)、梨(pear)和桃(peach)。',
    '时速八十公里/h，文件叫渡口_final。',
    '先做断层(CT)检查，再做心电图(ECG)、磁共振(MRI)。',
    '他是甲型,B型是她,O型是我,AB型没有',
  ])('%j is not', (text) => {
    expect(sentences(text)).toEqual([text]);
  });
});

test('radicals and compatibility forms are the characters that they show', () => {
  const copied = '\u2f08\u2ed4\u2ec4\u2ea0\u2fad\u2ef0\uf900';
  expect(withoutRadicals(copied)).toBe('人门西民青龙\u8c48');
  expect(viewOf(copied).symbols).toBe(viewOf('人门西民青龙\u8c48').symbols);
});
