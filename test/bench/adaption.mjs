// Prints what adaption gains, on the benchmarks and on the names of whole books.
//
//   npm run build:main && node test/bench/adaption.mjs SHARED [TARGET | BOOK:WORD,...]... [--seeds N,...] [--dev] [--threads N]
//
// SHARED has data/ and tools/score.mjs. A TARGET is a folder of data/target; `xiyouji`, scored on fiction/ming-qing.dev;
// or a corpus of data/source, such as `news`, whose dev file is its own raw text. A BOOK is a file of data/books.
// --dev scores dev files in place of test files. Adapted models stay in JIANJIN_HOME if it is set.
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { writePack } from '../../dist/main/engine/packs/pack.js';
import { WordList } from '../../dist/main/engine/tagging/word-list.js';
import { viewOf } from '../../dist/main/engine/text/view.js';
import { startAdaptionOf } from '../../dist/main/service/adaption/start.js';
import { readBook } from '../../dist/main/service/books/books.js';
import { modelsFolder, openPack } from '../../dist/main/service/models/models.js';
import * as record from '../../dist/main/store/runs-iterations.js';
import { selectRunNamed } from '../../dist/main/store/runs.js';
import { openWorkspace } from '../../dist/main/store/workspace.js';
import { jianjin, measured, row, scorerIn, useScratch } from './commands.mjs';

const NEWS = 'source/news.dev';

const options = { seeds: { type: 'string', default: '1,2,3' }, dev: { type: 'boolean' }, threads: { type: 'string' } };
const {
  positionals: [shared, ...subjects],
  values,
} = parseArgs({ allowPositionals: true, options });
if (subjects.length === 0) {
  console.error('Usage: adaption.mjs SHARED [TARGET | BOOK:WORD,...]... [--seeds N,...] [--dev] [--threads N]');
  process.exit(2);
}
const PART = values.dev ? 'dev' : 'test';
const scratch = useScratch();
const score = scorerIn(shared, scratch);
const threads = values.threads ? ['--threads', values.threads] : [];
const segment = (input, model, more = []) => ['segment', input, '--model', model, ...more, ...threads];

function adapt(text, name, ...more) {
  const { seconds, megabytes } = measured(['adapt', text, '--name', name, '--resume', ...more, ...threads]);
  console.error(`${name}: ${Math.round(seconds)} s, ${megabytes} MB`);
  return name;
}

/** Runs only the iterations, on the words of the model `discovered`: discovery is the same whatever the seed. */
async function iterate(text, name, seed, discovered) {
  const workspace = openWorkspace();
  const id = startAdaptionOf(workspace, { name, settings: { seed: Number(seed) } }, [await readBook(text)], true);
  workspace.write((db) => {
    if (record.selectDiscovery(db, id)) return;
    record.saveIteration(db, id, { number: 0 });
    record.insertWords(db, id, record.selectDiscoveredWords(db, selectRunNamed(db, discovered).id));
  });
  workspace.close();
  return adapt(text, name, '--seed', seed);
}

/** `models` has the one of no iterations, and then one for each seed. */
function compare(file, figures, models, domain = []) {
  const [before, discovered, ...after] = ['pku', ...models].map((model) =>
    score(file, (raw) => jianjin(segment('-', model, domain), raw)),
  );
  for (const figure of figures) {
    const each = after.map((scores) => scores[figure]);
    const mean = each.reduce((sum, value) => sum + value) / each.length;
    row([file, ...domain].join(' '), figure, before[figure], discovered[figure], mean.toFixed(2), each.join(', '));
  }
}

/** A target's raw text, and its gold file. */
function filesOf(target) {
  const data = (file) => join(shared, 'data', `${file}.txt`);
  if (target === 'xiyouji') return [data('books/xiyouji'), 'fiction/ming-qing.dev'];
  if (existsSync(data(`source/${target}.dev`))) {
    const raw = join(scratch, `${target}.txt`);
    score(`source/${target}.dev`, (text) => (writeFileSync(raw, text), text));
    return [raw, `source/${target}.dev`];
  }
  return [data(`target/${target}/raw`), `target/${target}/${target === 'medicine' ? '' : 'tagged.'}${PART}`];
}

async function benchmark(target) {
  const [raw, gold] = filesOf(target);
  const models = [adapt(raw, `${target}-discovery`, '--iterations', '0')];
  for (const seed of values.seeds.split(',')) models.push(await iterate(raw, `${target}-${seed}`, seed, models[0]));
  compare(gold, target === 'medicine' ? ['cws'] : ['cws', 'pos', 'persons'], models);
  if (target !== 'zhuxian') return;
  compare(`target/zhuxian/ctb.${PART}`, ['cws', 'names', 'classes'], models);
  compare(NEWS, ['cws', 'pos'], models, ['--domain', 'S']);
}

/** A copy of pku whose general lexicon lacks these words. */
function baseWithout(words, name) {
  const workspace = openWorkspace();
  const pack = openPack(workspace, 'pku');
  const parts = Object.fromEntries(
    ['weights', 'vocabulary', 'replay', 'discovery'].map((part) => [part, pack.read(part)]),
  );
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
if (targets.length > 0) row('File', 'Figure', 'Unadapted', 'No iterations', 'Adapted', 'By seed');
for (const target of targets) await benchmark(target);
if (books.length > 0) row('Word', 'Occurrences', 'Unadapted', 'Adapted', 'Unadapted, not in the lexicon', 'Adapted');
for (const [name, words] of books.map((each) => each.split(':'))) book(name, words.split(','));
