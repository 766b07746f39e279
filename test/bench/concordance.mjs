// Times searches and counts: node test/bench/concordance.mjs BOOK [--released FOLDER] [--keep FOLDER]
// The corpus is one text of 10M characters: BOOK, tagged once and then repeated. --released names a built checkout of
// 52db2c3, which gets the same words wherever it finds the same sentences. --keep keeps the workspaces for another run.
// Times are this process's CPU time, and the median of a few runs.
import assert from 'node:assert/strict';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';

const CHARACTERS = 10_000_000;
const PAGE = { offset: 0, limit: 25 };
const CHOICE = { model: 'pku', domain: 'S' };

process.env.ORT_DISABLE_TELEMETRY = '1';
const options = { released: { type: 'string' }, keep: { type: 'string' } };
const { values, positionals } = parseArgs({ options, allowPositionals: true });
const folder = values.keep ?? mkdtempSync(join(tmpdir(), 'jianjin-'));

async function open(root, name, services) {
  const paths = ['store/workspace', ...services.map((each) => `service/${each}`)];
  const modules = await Promise.all(paths.map((path) => import(new URL(`dist/main/${path}.js`, root))));
  const version = Object.assign({}, ...modules);
  return { ...version, workspace: version.openWorkspace(join(folder, name)) };
}

const TABLES = ['indexing', 'concordance', 'collocates', 'frequencies', 'distribution', 'other-cuts'];
const now = await open(new URL('../../', import.meta.url), 'now', [
  ...['books/books', 'models/taggers'],
  ...TABLES.map((name) => `counts/${name}`),
]);
const released =
  values.released &&
  (await open(pathToFileURL(`${resolve(values.released)}/`), 'released', [
    'books',
    'counting/indexing',
    'counting/concordance',
  ]));

/** Adds and indexes a book, unless the workspace has it. Returns the scope of a question on it. */
async function indexed(version, name, file, taggers) {
  const { workspace } = version;
  const book =
    version.listBooks(workspace).find((each) => each.name === name) ??
    (await version.addBook(workspace, await version.readBook(file)));
  await version.updateIndex(workspace, book.id, CHOICE, taggers);
  return { book, scope: { ...CHOICE, text: { bookId: book.id }, eitherScript: false } };
}

const taggers = new now.Taggers(now.workspace, 1);
const novel = await indexed(now, '', positionals[0], taggers);
await taggers.close();
const sentences = [...now.indexedSentences(now.workspace, novel.book.id, CHOICE)];
const once = sentences.map(({ text }) => `${text}\n`).join('');
const copies = Math.ceil(CHARACTERS / once.length);
const repeated = { name: 'corpus.txt', bytes: Buffer.from(once.repeat(copies)) };
const taggings = new Map(sentences.map((each) => [each.text, each]));
/** A line may be split otherwise than it was in the book. Its characters are then its words. */
const singly = (text) => ({
  tokens: Array.from(text.matchAll(/\S/gu), ({ 0: word, index: start }) => {
    return { word, tag: 'x', start, end: start + word.length, confidence: 1, cutConfidence: 1 };
  }),
});
const copier = { tagBook: async (_, __, batch) => batch.map(({ text }) => taggings.get(text) ?? singly(text)) };
const corpus = await indexed(now, 'corpus', repeated, copier);
const before = released && (await indexed(released, 'corpus', repeated, copier));

function timed(work, runs = 3) {
  const times = Array.from({ length: runs }, (_, run) => {
    const started = process.cpuUsage();
    work(run);
    const { user, system } = process.cpuUsage(started);
    return (user + system) / 1000;
  });
  return +times.sort((a, b) => a - b)[runs >> 1].toFixed(1);
}

const page = (version, { scope }, search, order = 'text') =>
  version.concordance(version.workspace, { ...scope, search, order }, PAGE);
const count = (version, { scope }, search) => version.hitCount(version.workspace, { ...scope, search }).hits;

function bytesACharacter({ workspace, listBooks }) {
  const query = `SELECT sum(pgsize) FROM dbstat JOIN sqlite_schema USING (name)
    WHERE aggregate = TRUE AND (tbl_name GLOB 'word_*' OR tbl_name GLOB 'indexed_*')`;
  const characters = listBooks(workspace).reduce((sum, book) => sum + book.characters, 0);
  return +(workspace.db.prepare(query).pluck().get() / characters).toFixed(1);
}

const cold = [novel, corpus].map((text) => timed(() => page(now, text, '*'), 1));
const words = now.frequencies(now.workspace, { ...novel.scope, unit: 'word', only: '' }).rows.map(({ word }) => word);

// The naive scan has the export in memory already, and a loop written for just one pattern. It only counts.
const exported = Array.from(now.bookSentences(now.workspace, corpus.book.id), ({ text }) => {
  return (taggings.get(text) ?? singly(text)).tokens.map(({ word, tag }) => ({ word, tag }));
});
const fromEachWord = (isHit) => () => {
  let hits = 0;
  for (const sentence of exported) for (let at = 0; at < sentence.length; at++) if (isHit(sentence, at)) hits++;
  return hits;
};
const forShape = (shape) => () => exported.filter((each) => shape.test(each.map(({ word }) => word).join(''))).length;
const isDisposal = ({ word, tag }) => /^(把|将)$/.test(word) && tag === 'p';
const isVerb = ({ tag }) => /^v/.test(tag);
const beforeVerb = (sentence, at) => isDisposal(sentence[at]) && sentence.slice(at + 2, at + 8).some(isVerb);
function inClause(sentence, at) {
  if (!beforeVerb(sentence, at)) return false;
  const length = sentence.slice(at + 2).findIndex(isVerb) + 2;
  return !sentence.slice(at, at + length).some(({ word }) => /[，；：。！？…—―．,;:.!?]/.test(word));
}

const SEARCHES = [
  ['把|将', fromEachWord((sentence, at) => /^(把|将)$/.test(sentence[at].word))],
  ['(把|将)/p *{1,6} /v*', fromEachWord(beforeVerb)],
  ['(把|将)/p *{1,6} /v* <clause>', fromEachWord(inClause)],
  ['/v* !了', fromEachWord((sentence, at) => isVerb(sentence[at]) && (sentence[at + 1]?.word ?? '了') !== '了')],
  ['[word="把|将" & tag="p"] []{1,6} [tag="v.*"]', fromEachWord(beforeVerb)],
  ['[word=".+子"]', fromEachWord((sentence, at) => /^.+子$/.test(sentence[at].word))],
  ['1:[] [] 2:[] & 1.word = 2.word', fromEachWord((sentence, at) => sentence[at].word === sentence[at + 2]?.word)],
  ['<AABB>', forShape(/(\p{sc=Han})\1(\p{sc=Han})\2/u)],
  ['<ABAB>', forShape(/(\p{sc=Han}{2})\1/u)],
  ['<ABB>', forShape(/\p{sc=Han}(\p{sc=Han})\1/u)],
  ['<V一V>', forShape(/(\p{sc=Han})一\1/u)],
  ['<A不A>', forShape(/(\p{sc=Han}{1,2})不\1/u)],
];

const searches = SEARCHES.map(([search, scan]) => {
  let [hits, scanned] = [0, 0];
  const scanMs = timed(() => (scanned = scan()), 1);
  const pageMs = timed(() => page(now, corpus, search), 5);
  const countMs = timed(() => (hits = count(now, corpus, search)), 1);
  if (!search.startsWith('<')) assert.equal(hits, scanned, search);
  const novelMs = timed(() => count(now, novel, search));
  return { search, hits, scanMs, pageMs, 'page / scan, %': Math.round((100 * pageMs) / scanMs), countMs, novelMs };
});

const plain = [words[0], words[999], words.at(-1), `*${words[99].at(-1)}`, '/d /v /n'].flatMap((search, at) =>
  [[now, corpus], ...(released ? [[released, before]] : [])].map(([version, text]) => {
    let hits;
    const [pageMs, countMs] = [
      timed(() => page(version, text, search)),
      timed(() => (hits = count(version, text, search)), 1),
    ];
    const sorted = at === 0 && { sortedPageMs: timed(() => page(version, text, search, 'right'), 1) };
    return { search, version: version === now ? 'now' : '52db2c3', hits, pageMs, countMs, ...sorted };
  }),
);

const ask = (table, question) => timed(() => now[table](now.workspace, { ...novel.scope, ...question }));
const list = words.slice(0, 200).join(' ');
const tables = {
  frequencies: ask('frequencies', { unit: 'wordAndTag', only: '' }),
  chapterTable: ask('chapterTable', { list }),
  dispersion: ask('dispersion', { list }),
  collocates: ask('collocates', { search: words[0], reach: 5 }),
  otherCuts: ask('otherCuts', { search: words.find((word) => word.length === 4) }),
  sortedPage: timed((run) => page(now, novel, words[0], run % 2 ? 'left' : 'right')),
};

console.log(`A novel of ${novel.book.characters} characters, and a corpus of ${corpus.book.characters}`);
console.log(`The first page, with reading the index: ${cold[0]} ms and ${cold[1]} ms`);
console.log(
  `Bytes of index a character: ${bytesACharacter(now)}`,
  released ? `against ${bytesACharacter(released)}` : '',
);
console.table(searches);
console.table(plain);
console.log('On the novel, in ms, with its commonest word or 200 words:', tables);
for (const version of [now, released]) version?.workspace.close();
if (!values.keep) rmSync(folder, { recursive: true });

assert.ok(
  searches.every(({ pageMs, scanMs }) => pageMs < scanMs / 10),
  'A first page took a tenth of the scan or more.',
);
if (released) {
  assert.equal(plain[0].hits, plain[1].hits);
  assert.ok(plain[0].sortedPageMs < plain[1].sortedPageMs / 4, 'A sorted page took a quarter of the old time or more.');
}
