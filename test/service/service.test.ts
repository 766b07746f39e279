import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { expect, test } from 'vitest';
import { connect } from '../support/service.ts';
import { PARAGRAPHS, scratchFolder } from '../support/texts.ts';

const PKU = { model: 'pku', domain: 'S' };
const OUTPUT = { format: 'plain', separator: '_', byChapter: false, overwrite: false };

async function withBook() {
  const folder = scratchFolder();
  const activity = [];
  const service = await connect(join(folder, '工作区'), { onActivity: (now) => activity.push(now) });
  const book = join(folder, '渡口.txt');
  writeFileSync(book, PARAGRAPHS.join('\n'));
  return { ...service, activity, folder, book };
}

test('the overview lists the books only for a page that lacks today’s list', async () => {
  const { api, handles, book } = await withBook();
  const { id: bookId } = await api.addBook({ source: await handles.addSource(book) });
  const { booksStamp } = await api.overview();
  await api.saveGroup({ name: '阿苇', list: '阿苇 苇哥' });
  expect((await api.overview({ booksStamp })).books).toBeUndefined();
  await api.renameBook({ bookId, name: '河边' });
  expect((await api.overview({ booksStamp })).books).toMatchObject([{ name: '河边' }]);
});

test('a page abandons one asker’s adding of a book or counts, and no other change', async () => {
  const { api, handles, book } = await withBook();
  const adding = api.addBook({ source: await handles.addSource(book) }, 3);
  void api.abandon(3);
  await expect(adding).rejects.toMatchObject({ code: 'abandoned' });
  expect((await api.overview()).books).toEqual([]);

  const { id: bookId } = await api.addBook({ source: await handles.addSource(book) });
  const question = { ...PKU, text: { bookId }, eitherScript: false, search: '船' };
  const asked = [
    api.hitCount(question, 1),
    api.hitCount(question, 2),
    api.labelHits({ ...question, labelSetId: 1 }, 1),
  ];
  // The thread has yet to start, so none of them can be answered first.
  void api.abandon(1);
  const codes = (await Promise.allSettled(asked)).map(({ reason }) => reason.code);
  expect(codes).toEqual(['abandoned', 'indexOutdated', 'indexOutdated']);
});

test('a page stops its import or its backup, which leave nothing', async () => {
  const { api, handles } = await withBook();
  const [list, target] = [join(scratchFolder(), '词.txt'), scratchFolder()];
  writeFileSync(list, '渡口\n');
  const asked = [
    api.importDictionary({ ...PKU, handle: (await handles.addSource(list)).handle }, 1),
    api.backUp({ destination: handles.addDestination(join(target, '备份'), 'file').handle }, 1),
  ];
  void api.abandon(1);
  expect((await Promise.allSettled(asked)).map(({ reason }) => reason.code)).toEqual(['abandoned', 'abandoned']);
  expect([(await api.overview()).history.undo, readdirSync(target)]).toEqual([undefined, []]);
});

test('refuses a malformed request, and a path in the place of a handle, and goes on answering', async () => {
  const { api, handles, book, send } = await withBook();
  for (const message of ['{', 'null', '7']) await send(message);
  await expect(api.chapters({ bookId: 'one' })).rejects.toMatchObject({ code: 'requestInvalid' });
  await expect(api.addBook({ source: { handle: book } })).rejects.toMatchObject({ code: 'handleUnknown' });
  await expect(api.addBook({ source: { path: book } })).rejects.toMatchObject({ code: 'requestInvalid' });
  const folder = scratchFolder();
  const outside = { handle: (await handles.addSource(folder)).handle, member: relative(folder, book) };
  await expect(api.addBook({ source: outside })).rejects.toMatchObject({ code: 'fileMissing' });
  await expect(api.chooseLibraries({ folder: outside.handle })).rejects.toMatchObject({
    code: 'librariesNotFromBrowser',
  });
  await expect(api.pages({ bookId: 9, span: { start: 0, end: 1 } })).rejects.toMatchObject({
    code: 'bookMissing',
    wording: { zh: expect.stringContaining('书库') },
  });
  expect(await api.overview()).toMatchObject({ books: [], jobs: [] });
});

test('an export replaces a file that the user named, but never the book’s own', async () => {
  const { api, handles, activity, folder, book } = await withBook();
  const { id: bookId } = await api.addBook({ source: await handles.addSource(book) });
  const other = join(folder, '旧.txt');
  writeFileSync(other, 'old');
  for (const path of [book, other]) {
    await api.startExport({
      bookId,
      ...PKU,
      output: { ...OUTPUT, destination: handles.addDestination(path, 'file').handle },
    });
  }
  await expect
    .poll(async () => (await api.overview()).jobs.map(({ state }) => state), { timeout: 90_000 })
    .toEqual(['done', 'failed']);

  expect(readFileSync(book, 'utf8')).toBe(PARAGRAPHS.join('\n'));
  expect(readFileSync(other, 'utf8').replace(/\s/g, '')).toBe(PARAGRAPHS.join(''));
  expect([activity.find(Boolean), activity.at(-1)]).toEqual([{ fraction: 0 }, undefined]);
});
