// Times the Style screen's calls on a book: node test/bench/style.mjs BOOK [WORKSPACE]
// A WORKSPACE keeps the tagged book for another run. Times are this process's CPU time: the first run, then the median.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { median } from 'd3-array';
import { addBook, listBooks, readBook } from '../../dist/main/service/books/books.js';
import { frequencies } from '../../dist/main/service/counts/frequencies.js';
import { updateIndex } from '../../dist/main/service/counts/indexing.js';
import { Taggers } from '../../dist/main/service/models/taggers.js';
import { clusters } from '../../dist/main/service/style/clusters.js';
import { ngrams } from '../../dist/main/service/style/ngrams.js';
import { profiles } from '../../dist/main/service/style/profiles.js';
import { openWorkspace } from '../../dist/main/store/workspace.js';

const RUNS = 5;
const PAGE = { offset: 0, limit: 50 };
const CHOICE = { model: 'pku', domain: 'S' };

const [file, kept] = process.argv.slice(2);
const workspace = openWorkspace(kept ?? mkdtempSync(join(tmpdir(), 'jianjin-')));
const { id: bookId } = listBooks(workspace)[0] ?? addBook(workspace, await readBook(file));
const taggers = new Taggers(workspace, 1);
await updateIndex(workspace, bookId, CHOICE, taggers);
await taggers.close();

const scope = { ...CHOICE, text: { bookId }, texts: [{ bookId }], eitherScript: false };
const list = { ...scope, unit: 'word', only: '' };
const delta = { ...scope, chapters: 1, commonest: 100, kind: 'withoutNames' };
const CALLS = {
  'word list, which loads the index': () => frequencies(workspace, list),
  'word list of the dialogue': () => frequencies(workspace, { ...list, keepTo: 'dialogue' }),
  '2 words': () => ngrams(workspace, { ...scope, unit: 'word', n: 2 }, PAGE),
  '4 characters': () => ngrams(workspace, { ...scope, unit: 'character', n: 4 }, PAGE),
  '6 tags': () => ngrams(workspace, { ...scope, unit: 'tag', n: 6 }, PAGE),
  profile: () => profiles(workspace, { ...scope, window: 500 }),
  'chapters by 100 words': () => clusters(workspace, delta),
  'chapters by 2,000 words': () => clusters(workspace, { ...delta, commonest: 2000 }),
  'narration in runs of 10': () => clusters(workspace, { ...delta, chapters: 10, keepTo: 'narration' }),
};

function millisecondsOf(call) {
  const before = process.cpuUsage();
  call();
  const { user, system } = process.cpuUsage(before);
  return Math.round((user + system) / 1000);
}

for (const [name, call] of Object.entries(CALLS)) {
  const [first, ...later] = Array.from({ length: 1 + RUNS }, () => millisecondsOf(call));
  console.log(`${name}: ${first} ms, then ${median(later)} ms`);
}
workspace.close();
if (!kept) rmSync(workspace.folder, { recursive: true });
