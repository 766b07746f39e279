// Prints what adaption gains, on the benchmarks and on the names of whole books.
//
//   npm run build:main && node test/bench/adaption.mjs SHARED [TARGET | BOOK:WORD,...]... [--seeds N,...] [--threads N]
//
// SHARED has data/ and tools/score.mjs. A TARGET is a folder of data/target, or `news`; a BOOK is a file of data/books.
// Adapted models stay in JIANJIN_HOME if it is set.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { writePack } from '../../dist/main/engine/packs/pack.js';
import { WordList } from '../../dist/main/engine/tagging/word-list.js';
import { viewOf } from '../../dist/main/engine/text/view.js';
import { modelsFolder, openPack } from '../../dist/main/service/models/models.js';
import { openWorkspace } from '../../dist/main/store/workspace.js';
import { jianjin, measured, row, scorerIn, useScratch } from './commands.mjs';

const NEWS = 'source/news.dev';

const options = { seeds: { type: 'string', default: '1,2,3' }, threads: { type: 'string' } };
const {
  positionals: [shared, ...subjects],
  values,
} = parseArgs({ allowPositionals: true, options });
if (subjects.length === 0) {
  console.error('Usage: adaption.mjs SHARED [TARGET | BOOK:WORD,...]... [--seeds N,...] [--threads N]');
  process.exit(2);
}
const scratch = useScratch();
const score = scorerIn(shared, scratch);
const threads = values.threads ? ['--threads', values.threads] : [];
const segment = (input, model, more = []) => ['segment', input, '--model', model, ...more, ...threads];

function adapt(text, name, ...more) {
  const { seconds, megabytes } = measured(['adapt', text, '--name', name, '--resume', ...more, ...threads]);
  console.error(`${name}: ${Math.round(seconds)} s, ${megabytes} MB`);
  return name;
}

function compare(file, figures, models, domain = []) {
  const [before, ...after] = ['pku', ...models].map((model) =>
    score(file, (raw) => jianjin(segment('-', model, domain), raw)),
  );
  for (const figure of figures) {
    const each = after.map((scores) => scores[figure]);
    const mean = each.reduce((sum, value) => sum + value) / each.length;
    row([file, ...domain].join(' '), figure, before[figure], mean.toFixed(2), each.join(', '));
  }
}

function benchmark(target) {
  const raw = target === 'news' ? join(scratch, 'news.txt') : join(shared, 'data/target', target, 'raw.txt');
  if (target === 'news') score(NEWS, (text) => (writeFileSync(raw, text), text));
  const models = values.seeds.split(',').map((seed) => adapt(raw, `${target}-${seed}`, '--seed', seed));
  if (target === 'news') return compare(NEWS, ['cws', 'pos'], models);
  if (target === 'medicine') return compare('target/medicine/test', ['cws'], models);
  compare(`target/${target}/tagged.test`, ['cws', 'pos', 'persons'], models);
  if (target !== 'zhuxian') return;
  compare('target/zhuxian/ctb.test', ['cws', 'names', 'classes'], models);
  compare(NEWS, ['cws', 'pos'], models, ['--domain', 'S']);
}

/** A copy of pku whose general lexicon lacks these words. */
function baseWithout(words, name) {
  const workspace = openWorkspace();
  const pack = openPack(workspace, 'pku');
  const parts = Object.fromEntries(['weights', 'vocabulary', 'replay'].map((part) => [part, pack.read(part)]));
  const { list, frequencies, classes } = pack.read('generalLexicon');
  const removed = new Set(words.map((word) => viewOf(word).symbols));
  const kept = (items) => items.filter((_, i) => !removed.has(list.words[i]));
  parts.generalLexicon = {
    list: new WordList(kept(list.words)),
    frequencies: kept(frequencies),
    classes: kept(classes),
  };
  const folder = join(modelsFolder(workspace), name);
  mkdirSync(folder, { recursive: true });
  writePack(folder, { manifest: pack.manifest, parts, recipe: {} });
  workspace.close();
  return name;
}

/** For each word, the share of its occurrences that come out inside one word. */
function book(name, words) {
  const path = join(shared, 'data/books', `${name}.txt`);
  const bases = ['pku', baseWithout(words, `pku-without-${name}`)];
  const models = bases.flatMap((base) => [base, adapt(path, `${name}-on-${base}`, '--model', base)]);
  const plain = jianjin(segment(path, 'pku', ['--format', 'plain']));
  const sentences = plain
    .replaceAll(' ', '')
    .split('\n')
    .filter((line) => words.some((word) => line.includes(word)))
    .join('\n');
  const outputs = models.map((model) => jianjin(segment('-', model, ['--format', 'plain']), sentences));
  const countIn = (text, word) => text.split(word).length - 1;
  for (const word of words) {
    const count = countIn(sentences, word);
    row(word, count, ...outputs.map((output) => ((100 * countIn(output, word)) / count).toFixed(1)));
  }
}

const [books, targets] = [true, false].map((isBook) => subjects.filter((subject) => subject.includes(':') === isBook));
if (targets.length > 0) row('File', 'Figure', 'Unadapted', 'Adapted', 'By seed');
for (const target of targets) benchmark(target);
if (books.length > 0) row('Word', 'Occurrences', 'Unadapted', 'Adapted', 'Unadapted, not in the lexicon', 'Adapted');
for (const [name, words] of books.map((each) => each.split(':'))) book(name, words.split(','));
