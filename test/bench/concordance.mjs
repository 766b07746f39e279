// Times a concordance's first page against a scan of the corpus: node test/bench/concordance.mjs BOOK [WORKSPACE]
// The corpus is one text of 10M characters: BOOK, tagged once and then repeated. A WORKSPACE keeps it for another run.
// Times are this process's CPU time, the median of runs that alternate with the scan, so a busy machine slows both.
import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { addBook, bookSentences, listBooks, readBook } from '../../dist/main/service/books/books.js';
import { concordance, hitCount } from '../../dist/main/service/counts/concordance.js';
import { frequencies } from '../../dist/main/service/counts/frequencies.js';
import { indexedSentences, updateIndex } from '../../dist/main/service/counts/indexing.js';
import { Taggers } from '../../dist/main/service/models/taggers.js';
import { openWorkspace } from '../../dist/main/store/workspace.js';

const CHARACTERS = 10_000_000;
const RUNS = 5;
const PAGE = { offset: 0, limit: 20 };
const CHOICE = { model: 'pku', domain: 'S' };

const [file, kept] = process.argv.slice(2);
const workspace = openWorkspace(kept ?? mkdtempSync(join(tmpdir(), 'jianjin-')));

async function buildCorpus() {
  const book = await readBook(file);
  const { id, characters } = addBook(workspace, book);
  const taggers = new Taggers(workspace, 1);
  await updateIndex(workspace, id, CHOICE, taggers);
  await taggers.close();

  const taggings = new Map(Array.from(indexedSentences(workspace, id, CHOICE), (each) => [each.text, each]));
  const once = Array.from(bookSentences(workspace, id), ({ text, spaceAfter }) => text + spaceAfter).join('');
  const bytes = Buffer.from(once.repeat(Math.ceil(CHARACTERS / Math.min(characters, once.length))));
  const corpus =
    listBooks(workspace).find(({ name }) => name === 'corpus') ??
    addBook(workspace, await readBook({ name: 'corpus.txt', bytes }, { encoding: 'utf-8' }));
  const tagBook = async (_, __, sentences) => sentences.map(({ text }) => taggings.get(text));
  await updateIndex(workspace, corpus.id, CHOICE, { tagBook });
  return { bookId: id, corpus };
}

function milliseconds(work) {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

const { bookId, corpus } = await buildCorpus();
const scope = { ...CHOICE, text: { bookId: corpus.id }, eitherScript: true };

// The cheapest scan there is: SQLite passes over the tagged words once, comparing integers, and returns only a count.
const scan = workspace.db.prepare(`
  SELECT count(*) FROM indexed_words NOT INDEXED
  WHERE index_id = (SELECT id FROM word_indexes WHERE book_id = ${corpus.id}) AND +type_id = 1`);

const listOf = (unit) => frequencies(workspace, { ...scope, text: { bookId }, unit, only: '' }).rows;
const [words, tags] = ['word', 'tag'].map((unit) => listOf(unit).map(({ search }) => search));
const [character] = words[99];
const SEARCHES = {
  'the commonest word': words[0],
  'the 100th word': words[99],
  'the 1,000th word': words[999],
  'the rarest word': words.at(-1),
  'the commonest tag': tags[0],
  'a prefix': `${character}*`,
  'a suffix': `*${character}`,
  'a tag, then a word': `${tags[0]} ${words[0]}`,
  'a word, anything, a tag': `${words[99]} * ${tags[1]}`,
  'three common tags': tags.slice(0, 3).join(' '),
  'the commonest word twice': `${words[0]} ${words[0]}`,
};

const size = statSync(join(workspace.folder, 'jianjin.sqlite')).size / 1e6;
console.log(`${corpus.characters} characters, ${words.length} distinct words, a database of ${size.toFixed(0)} MB`);
const results = Object.entries(SEARCHES).map(([name, search]) => {
  const page = (order) => concordance(workspace, { ...scope, search, order }, PAGE);
  const runs = Array.from({ length: RUNS }, () => [milliseconds(() => scan.get()), milliseconds(() => page('text'))]);
  const [scanned, first] = [0, 1].map((at) => median(runs.map((run) => run[at])));
  let hits;
  const counting = milliseconds(() => ({ hits } = hitCount(workspace, { ...scope, search })));
  assert.equal(page('text').length, Math.min(hits, PAGE.limit));
  const sorted = hits <= 500_000 ? Math.round(milliseconds(() => page('right'))) : 'refused';
  const [share, scanMs, pageMs, countMs] = [100 * (first / scanned), scanned, first, counting].map(
    (x) => +x.toFixed(1),
  );
  return { name, search, hits, scanMs, pageMs, 'page / scan, %': share, countMs, sortedPageMs: sorted };
});
console.table(results);
workspace.close();
if (!kept) rmSync(workspace.folder, { recursive: true });
assert.ok(
  results.every(({ pageMs, scanMs }) => pageMs < scanMs / 10),
  'A first page took a tenth of the scan or more.',
);
