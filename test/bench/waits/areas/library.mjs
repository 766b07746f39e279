// The waits that a large Library, folder, dictionary or file could lengthen.
import assert from 'node:assert/strict';
import { appendFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { paragraphOf, times, wordOf } from '../texts.mjs';
import { CHOICE, firstPage } from '../user.mjs';

const PAGE = { start: 0, end: 600 };

function writeFolder({ folder, size }) {
  const texts = join(folder, 'texts');
  mkdirSync(texts);
  for (let at = 0; at < size; at++) writeFileSync(join(texts, `${at}.txt`), paragraphOf(at));
  return texts;
}

function written({ folder }, name, lines) {
  writeFileSync(join(folder, name), lines.join('\n'));
  return join(folder, name);
}

/** It also starts the threads, which are not what these waits are about. */
async function addShortBook(user) {
  const source = { name: '渡口.txt', text: times(20, paragraphOf).join('') };
  user.bookId = (await user.api.addBook({ source })).id;
  await user.api.dictionary({ search: '', ...firstPage() });
}

const saveEntry = ({ api }, at) => api.saveEntry({ ...CHOICE, entry: { word: wordOf(at), tag: 'nr', force: true } });

const addFolder = {
  name: 'Add a folder',
  kind: 'job',
  prepare: (user) => user.handles.addSource(writeFolder(user)),
  async run(user, { handle }) {
    await user.add((await user.api.booksInFolder({ handle })).map((member) => ({ handle, member })));
    assert.equal((await user.overview()).books.length, user.size);
  },
};

const segmentFolder = {
  name: '`segment --metadata`',
  prepare: (user) => [
    writeFolder(user),
    written(user, 'books.csv', ['file,year', ...times(user.size, (at) => `${at}.txt,1931`)]),
  ],
  command: (_, [texts, table]) => ['segment', texts, '--metadata', table],
};

const previewHtml = {
  name: 'Preview HTML with unclosed tags',
  kind: 'job',
  async prepare(user) {
    await addShortBook(user);
    const lines = times(user.size, (at) => `<div><font size=2><b><span id=p${at}>${paragraphOf(at)}`);
    return user.handles.addSource(written(user, 'page.html', lines));
  },
  run: ({ api }, source) => api.previewBook({ source }),
};

const overview = {
  name: 'The overview after an edit',
  async prepare(user) {
    await addShortBook(user);
    const workspace = (await user.load('store/workspace')).openWorkspace(user.workspace);
    const counting = (to) => `WITH RECURSIVE n (i) AS (VALUES (1) UNION ALL SELECT i + 1 FROM n WHERE i < ${to})`;
    const identity = user.isReleased ? 'checksum' : 'serial';
    workspace.write((db) =>
      db.exec(`
        ${counting(user.size)}
        INSERT INTO books (name, file_name, format, encoding, ${identity}, invalid, characters, sentences, added_at)
          SELECT i, i, 'txt', 'UTF-8', i, 0, 1000, 1000, '2020-01-01' FROM n;
        ${counting(1000)} INSERT INTO chapters SELECT id, i, '第' || i || '章' FROM books, n WHERE id > 1`),
    );
    workspace.close();
    assert.ok((await user.overview()).books.length > user.size);
    await saveEntry(user, 0);
  },
  run: (user) => user.overview(),
};

const dictionary = [
  {
    name: 'Import a dictionary',
    kind: 'job',
    async prepare(user) {
      await addShortBook(user);
      return user.handles.addSource(written(user, 'words.txt', times(user.size, wordOf)));
    },
    run: ({ api }, { handle }) => api.importDictionary({ ...CHOICE, handle }),
  },
  {
    name: 'Edit an entry and read a page',
    prepare: (user) => user.readPage(PAGE),
    async run(user) {
      await saveEntry(user, 0);
      await user.readPage(PAGE);
    },
  },
  {
    name: 'Edit an entry and list the dictionary',
    async run(user) {
      await saveEntry(user, 1);
      assert.ok((await user.api.dictionary({ search: '', ...firstPage() })).size > user.size / 2);
    },
  },
];

const addText = {
  name: 'Add a huge text',
  kind: 'job',
  prepare({ folder, handles, size }) {
    const path = join(folder, 'huge.txt');
    const megabyte = times(Math.round(1e6 / Buffer.byteLength(paragraphOf(0))), paragraphOf).join('');
    for (let at = 0; at < size; at++) appendFileSync(path, megabyte);
    return handles.addSource(path);
  },
  run: (user, source) => user.add([source]),
};

export default [
  { size: { count: 500, unit: 'files' }, waits: [addFolder] },
  { size: { count: 500, unit: 'files' }, unstarted: true, waits: [segmentFolder] },
  { size: { count: 5000, unit: 'paragraphs' }, waits: [previewHtml] },
  { size: { count: 50, unit: 'books of 1,000 chapters' }, waits: [overview] },
  { size: { count: 30_000, unit: 'entries' }, waits: dictionary },
  { size: { count: 49, unit: 'MB' }, waits: [addText] },
];
