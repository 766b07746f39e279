import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { addBook, bookSentences, listBooks, readBook, removeBook } from '../../../main/service/books/books.ts';
import { excludePassage, listChapters, setChapters } from '../../../main/service/books/outline.ts';
import { applyCorrection, correctedWordsOf } from '../../../main/service/corrections/corrections.ts';
import { carryOver, offerCarryOver } from '../../../main/service/editions/carry-over.ts';
import { correctionsOfFile, editionWarnings, findBookOfFile } from '../../../main/service/editions/files.ts';
import { travel } from '../../../main/service/history/history.ts';
import { insertLabels, selectLabels, upsertLabelSet } from '../../../main/store/labels.ts';
import { jianjin } from '../../support/cli.ts';
import { PARAGRAPHS, scratchFolder } from '../../support/texts.ts';
import { scratchWorkspace } from '../../support/workspace.ts';

const BANNER = '本书由某某书屋整理。';
const LINES = [
  BANNER,
  '第一章 雾',
  '柳阿苇来了。',
  PARAGRAPHS[0],
  '第二章 雨',
  '柳阿苇不信。',
  PARAGRAPHS[1],
  '第三章 晴',
  '柳阿苇走了。',
];
const TEXT = LINES.join('\n');
const ALL = { corrections: true, exclusions: true, headings: true, labels: true };

const read = (text, encoding = 'utf8', chosen?) =>
  readBook({ name: '渡口.txt', bytes: iconv.encode(text, encoding) }, { encoding: chosen });

/** A book with a name corrected everywhere, its banner left out, a heading renamed and another removed. */
async function worked(encoding?) {
  const workspace = scratchWorkspace();
  const { id } = addBook(workspace, await read(TEXT, encoding, encoding));
  const sites = [...TEXT.matchAll(/柳阿苇/g)].map(({ index }) => ({ sentence: index, start: 0 }));
  applyCorrection(workspace, id, { text: '柳阿苇', correctedWords: [{ start: 0, end: 3, tag: 'y' }] }, sites);
  excludePassage(workspace, id, { start: 0, end: 1 });
  const [, first, , third] = listChapters(workspace, id);
  setChapters(workspace, id, [{ ...first, title: '开头' }, third]);
  const workOn = (bookId) => {
    const sentences = [...bookSentences(workspace, bookId)];
    return {
      corrected: sentences
        .filter(({ start }) => correctedWordsOf(workspace, bookId).has(start))
        .map(({ text }) => text),
      excluded: sentences.filter(({ excluded }) => excluded).map(({ text }) => text),
      titles: listChapters(workspace, bookId).flatMap(({ number, title }) => (number > 0 ? title : [])),
    };
  };
  return { workspace, id, workOn };
}

test('a file finds its book under any name of its encoding, and in any other encoding', async () => {
  const { workspace, id } = await worked('GB18030');
  for (const file of [await read(TEXT, 'gbk', 'gbk'), await read(TEXT, 'utf8', 'utf-8'), await read(TEXT, 'utf16')]) {
    expect([findBookOfFile(workspace, file).id, addBook(workspace, file).id]).toEqual([id, id]);
    expect(correctionsOfFile(workspace, file)).toEqual({
      correctedWords: correctedWordsOf(workspace, id),
      warnings: [],
    });
    expect(editionWarnings(workspace, file)).toEqual([]);
  }
});

test('of two books with one text, as the first release could add, a file finds the one that was worked on', async () => {
  const { workspace, id } = await worked();
  workspace.db.exec(`UPDATE book_texts SET text = text || ' '`);
  addBook(workspace, await read(TEXT, 'utf8', 'utf-8'));
  workspace.db.exec('UPDATE book_texts SET text = rtrim(text)');
  expect([listBooks(workspace).length, findBookOfFile(workspace, await read(TEXT)).id]).toEqual([2, id]);
});

test('an edition with one more newline takes everything, in one act, and only once', async () => {
  const { workspace, id, workOn } = await worked();
  const file = await read(`\n${TEXT}`);
  const warnings = [{ en: expect.stringContaining('another edition of the book 渡口') }];
  expect(correctionsOfFile(workspace, file)).toMatchObject({ correctedWords: new Map(), warnings });
  const { id: bookId } = addBook(workspace, file);
  expect(editionWarnings(workspace, file)).toMatchObject(warnings);

  const fresh = workOn(bookId);
  const counts = { corrections: 1, exclusions: 1, headings: 2, labels: 0 };
  expect(offerCarryOver(workspace, bookId)).toMatchObject({ from: { id }, counts, misfits: [] });
  carryOver(workspace, { bookId, from: id, parts: ALL });
  expect(workOn(bookId)).toEqual(workOn(id));
  expect([offerCarryOver(workspace, bookId), editionWarnings(workspace, file)]).toEqual([undefined, []]);
  travel(workspace, 'undo');
  expect(workOn(bookId)).toEqual(fresh);
});

test('a revised edition keeps its new headings, and is told what no longer fits, even by a removed book', async () => {
  const { workspace, id, workOn } = await worked();
  removeBook(workspace, id);
  const revised = [...LINES.slice(1), '第四章 夜', '柳阿苇睡了。'].join('\n').replace('柳阿苇不信', '柳大娘不信');
  const { id: bookId } = addBook(workspace, await read(revised));
  expect(offerCarryOver(workspace, bookId).misfits).toEqual([
    { kind: 'correction', text: '柳阿苇', places: 1, sentence: '柳阿苇不信。' },
    { kind: 'exclusion', text: '', places: 1, sentence: BANNER },
  ]);
  carryOver(workspace, { bookId, from: id, parts: ALL });
  expect(workOn(bookId)).toEqual({
    corrected: ['柳阿苇来了。', '柳阿苇走了。'],
    excluded: [],
    titles: ['开头', '第三章 晴', '第四章 夜'],
  });
});

test('another book is no edition, though it has the same names', async () => {
  const { workspace } = await worked();
  const file = await read([BANNER, '柳阿苇来了。', ...PARAGRAPHS.slice(2)].join('\n'));
  expect(correctionsOfFile(workspace, file).warnings).toEqual([]);
  expect(offerCarryOver(workspace, addBook(workspace, file).id)).toBeUndefined();
});

test('a file that is now read otherwise keeps its corrections, and is added as a new edition', async () => {
  const { workspace, id } = await worked();
  const text = TEXT.replace(`${BANNER}\n`, '').replace('\n柳阿苇走了。', '');
  const file = { ...(await read(TEXT)), text };
  expect(findBookOfFile(workspace, file).id).toBe(id);
  const { correctedWords, warnings } = correctionsOfFile(workspace, file);
  expect([...correctedWords.keys()]).toEqual([...text.matchAll(/柳阿苇/g)].map(({ index }) => index));
  expect(warnings).toMatchObject([{ en: expect.stringContaining('no longer fit everywhere: 柳阿苇.') }]);
  expect(offerCarryOver(workspace, addBook(workspace, file).id)).toMatchObject({ from: { id }, sameFile: true });
});

test('segment follows the corrections of the same text, and says that another edition has none', async () => {
  const { workspace } = await worked();
  const paths = [TEXT, `\n${TEXT}`].map((text, at) => {
    const path = join(scratchFolder(), `${at}.txt`);
    writeFileSync(path, iconv.encode(text, 'gbk'));
    return path;
  });
  const { stdout, stderr } = await jianjin(
    workspace.folder,
    'segment',
    ...paths,
    '--encoding',
    'gbk',
    '--threads',
    '1',
  );
  expect(stdout.match(/柳阿苇_y/g)).toHaveLength(3);
  expect(stderr.match(/\d\.txt is another edition/g)).toEqual(['1.txt is another edition']);
});

test('labels move to the same characters of a later edition, once, and one whose text has gone is listed', async () => {
  const workspace = scratchWorkspace();
  const [earlier, later] = [
    TEXT.replace('柳阿苇不信', '𠮷和柳阿苇不信'),
    `序。\n${TEXT.replace('柳阿苇不信', '𠮷和柳阿苇不信').replace('苇走了', '苇不见了')}`,
  ];
  const spanIn = (text, words) => {
    const start = [...text.slice(0, text.indexOf(words))].length;
    return { categoryId: 1, start, end: start + words.length };
  };
  const { id } = addBook(workspace, await read(earlier));
  workspace.write((db) => {
    upsertLabelSet(db, { name: '否定', categories: [{ name: '有' }] });
    insertLabels(db, id, [spanIn(earlier, '阿苇不信'), spanIn(earlier, '阿苇走了')]);
  });
  const { id: bookId } = addBook(workspace, await read(later));
  expect(offerCarryOver(workspace, bookId)).toMatchObject({
    counts: { labels: 1 },
    misfits: [{ kind: 'label', text: '阿苇走了' }],
  });
  carryOver(workspace, { bookId, from: id, parts: ALL });
  expect(selectLabels(workspace.reader, 1, bookId)).toEqual([spanIn(later, '阿苇不信')]);
  expect(offerCarryOver(workspace, bookId).counts.labels).toBe(0);
});
