// Measures the waits that a large Library, folder, dictionary or text could lengthen, each at two sizes.
//
//   npm run build:main && node test/bench/library.mjs [SCALE] [WAIT...]
//
// SCALE multiplies the sizes, and a WAIT is the start of a row's name. Times are the processor's, of all threads. Each
// figure comes from a process of its own, which makes the calls that the app's page makes.
import { mkdirSync, writeFileSync, appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createBirpc } from 'birpc';
import { median } from 'd3-array';
import { wire } from '../../dist/main/contract/wire.js';
import { BIN, row, run, useScratch } from './commands.mjs';

const GROWTH = 4;
const CHOICE = { model: 'pku', domain: 'S' };
const REPORT_TIME = `data:text/javascript,process.on('exit', () => console.log(JSON.stringify(process.cpuUsage())))`;

const load = (path) => import(`../../dist/main/${path}.js`);
const times = (length, make) => Array.from({ length }, (_, at) => make(at));
const wordOf = (at) => String.fromCharCode(0x4e00 + (at % 3000), 0x5e00 + Math.floor(at / 3000), 0x6e00 + (at % 7));
const paragraphOf = (at) => `天亮的时候，${wordOf(at)}走到渡口。船还没有来，他便在${wordOf(at + 1)}的石阶上坐下。\n`;
const textOf = (at, paragraphs) => times(paragraphs, (each) => paragraphOf(at * paragraphs + each)).join('');
const millisecondsIn = ({ user, system }) => (user + system) / 1000;

async function timed(work) {
  const before = process.cpuUsage();
  await work();
  return millisecondsIn(process.cpuUsage(before));
}

/** The median of five, each after `change`. */
async function usual(change, work) {
  const all = [];
  for (let at = 0; at < 5; at++) {
    await change(at);
    all.push(await timed(work));
  }
  return median(all);
}

async function connect(folder) {
  const handles = new (await load('service/rpc/handles')).HandleTable();
  const { openService } = await load('service/service');
  const service = await openService({ workspace: folder, handles, threads: 1, device: 'cpu' });
  const ends = {};
  const channel = (from, to) => ({ send: (message) => ends[to](message), onMessage: (hear) => (ends[from] = hear) });
  service.attach(channel('service', 'page'));
  const api = createBirpc({ changed() {}, advanced() {} }, wire(channel('page', 'service')));
  const { id: bookId } = await api.addBook({ source: { name: '渡口.txt', text: textOf(0, 15) } });
  return { api, handles, bookId };
}

async function write(folder, change) {
  const workspace = (await load('store/workspace')).openWorkspace(folder);
  workspace.write(change);
  workspace.close();
}

function folderOf(scratch, files) {
  const folder = join(scratch, 'texts');
  mkdirSync(folder);
  for (let at = 0; at < files; at++) writeFileSync(join(folder, `${at}.txt`), textOf(at, 1));
  return folder;
}

async function addFolder(scratch, files) {
  const { api, handles } = await connect(scratch);
  const { handle } = await handles.addSource(folderOf(scratch, files));
  return timed(async () => {
    for (const member of await api.booksInFolder({ handle })) {
      await api.previewBook({ source: { handle, member } });
      const { id: bookId } = await api.addBook({ source: { handle, member } });
      await api.carryOffer({ bookId, workedOnly: true });
      await api.passages({ bookId });
    }
  });
}

function segmentFolder(scratch, files) {
  const table = join(scratch, 'books.csv');
  writeFileSync(table, ['file,year', ...times(files, (at) => `${at}.txt,1931`)].join('\n'));
  const command = ['segment', folderOf(scratch, files), '--metadata', table, '--threads', '1', '--device', 'cpu'];
  const output = run(process.execPath, ['--import', REPORT_TIME, BIN, ...command]);
  return millisecondsIn(JSON.parse(output.trim().split('\n').at(-1)));
}

async function readHtml(_, paragraphs) {
  const { parseBook } = await load('engine/formats/book');
  const html = times(paragraphs, (at) => `<div><font size=2><b><span id=p${at}>${paragraphOf(at)}`).join('');
  return timed(() => parseBook(Buffer.from(html), 'page.html'));
}

async function overview(scratch, books) {
  const { api } = await connect(scratch);
  const counting = (to) => `WITH RECURSIVE n (i) AS (VALUES (1) UNION ALL SELECT i + 1 FROM n WHERE i < ${to})`;
  await write(scratch, (db) =>
    db.exec(`
      ${counting(books)} INSERT INTO books (name, file_name, format, encoding, serial, invalid, characters, sentences, added_at)
        SELECT i, i, 'txt', 'UTF-8', i, 0, 1000, 1000, '2020-01-01' FROM n;
      ${counting(1000)} INSERT INTO chapters SELECT id, i, '第' || i || '章' FROM books, n WHERE id > 1`),
  );
  const { booksStamp } = await api.overview();
  return usual(editing(api), () => api.overview(booksStamp && { booksStamp }));
}

const editing = (api) => (at) => api.saveEntry({ ...CHOICE, entry: { word: wordOf(at), tag: 'nr', force: true } });

const withDictionary = (measure) => async (scratch, entries) => {
  const { api, bookId } = await connect(scratch);
  const { insertEntries } = await load('store/dictionary');
  await write(scratch, (db) =>
    insertEntries(
      db,
      times(entries, (at) => ({ word: wordOf(at), force: false })),
    ),
  );
  const page = () => api.readPage({ ...CHOICE, changes: false, bookId, span: { start: 0, end: 600 } });
  return measure(api, page);
};

async function addText(scratch, megabytes) {
  const { api, handles } = await connect(scratch);
  const [path, megabyte] = [join(scratch, 'long.txt'), textOf(0, Math.round(1e6 / Buffer.byteLength(paragraphOf(0))))];
  for (let at = 0; at < megabytes; at++) appendFileSync(path, megabyte);
  await api.addBook({ source: await handles.addSource(path) });
  return (process.resourceUsage().maxRSS * 1024) / 1e6;
}

/** Each with its smaller size, the unit of that, the unit of its figure, and its measure. */
const WAITS = {
  'Add a folder': [50, 'files', 'ms', addFolder],
  'segment --metadata': [1000, 'files', 'ms', segmentFolder],
  'Read HTML with unclosed tags': [10_000, 'paragraphs', 'ms', readHtml],
  'Overview after an edit': [125, 'books of 1,000 chapters', 'ms', overview],
  'Page, without an edit': [25_000, 'entries', 'ms', withDictionary((_, page) => usual(page, page))],
  'Page after an edit': [25_000, 'entries', 'ms', withDictionary((api, page) => usual(editing(api), page))],
  'Dictionary after an edit': [
    25_000,
    'entries',
    'ms',
    withDictionary((api) => usual(editing(api), () => api.dictionary({ search: '', offset: 0, limit: 50 }))),
  ],
  'Add a text': [15, 'MB', 'MB at its peak', addText],
};

const [scale = '1', ...wanted] = process.argv.slice(2);
if (scale === '--one') {
  const [name, size] = wanted;
  const scratch = useScratch();
  process.env.JIANJIN_HOME = scratch;
  console.log(await WAITS[name][3](scratch, Number(size)));
  process.exit();
}
row('Wait', 'Sizes', 'Smaller', 'Larger', `Growth for ${GROWTH} times the size`);
row(...times(5, () => '---'));
for (const [name, [size, counted, unit]] of Object.entries(WAITS)) {
  if (wanted.length > 0 && !wanted.some((start) => name.startsWith(start))) continue;
  const sizes = [1, GROWTH].map((factor) => Math.round(size * scale) * factor);
  const figures = sizes.map((each) =>
    Number(run(process.execPath, [fileURLToPath(import.meta.url), '--one', name, each])),
  );
  const shown = figures.map((figure) => `${Math.round(figure)} ${unit}`);
  row(name, `${sizes.join(' and ')} ${counted}`, ...shown, (figures[1] / figures[0]).toFixed(1));
}
