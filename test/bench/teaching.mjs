// Prints what checked sentences gain on 诛仙, in each of its two standards: taught with the dev file, scored on the test.
//
//   npm run build:main && node test/bench/teaching.mjs SHARED [rows] [curve] [--seeds N,...] [--threads N]
//
// `rows` teaches with all the sentences after a default adaption. `curve` teaches with random samples of them, after one
// of no iterations with the first seed. SHARED has data/ and tools/score.mjs.
import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { readCorpus } from '../../dist/main/engine/formats/corpus.js';
import { Random } from '../../dist/main/engine/random.js';
import { runAdaption } from '../../dist/main/service/adaption/run.js';
import { startAdaptionOf } from '../../dist/main/service/adaption/start.js';
import { readBook } from '../../dist/main/service/books/books.js';
import { findModel } from '../../dist/main/service/models/models.js';
import { openWorkspace } from '../../dist/main/store/workspace.js';
import { jianjin, row, scorerIn, useScratch } from './commands.mjs';

const TARGET = 'target/zhuxian';
const STANDARDS = ['ctb', 'tagged'];
const SIZES = [50, 100, 200, 400];

const options = { seeds: { type: 'string', default: '1,2,3' }, threads: { type: 'string' } };
const {
  positionals: [shared, ...parts],
  values,
} = parseArgs({ allowPositionals: true, options });
if (!shared) {
  console.error('Usage: teaching.mjs SHARED [rows] [curve] [--seeds N,...] [--threads N]');
  process.exit(2);
}
const scratch = useScratch();
const score = scorerIn(shared, scratch);
const seeds = values.seeds.split(',').map(Number);
const runtime = { threads: values.threads && Number(values.threads) };
const threads = values.threads ? ['--threads', values.threads] : [];
const book = await readBook(join(shared, 'data', TARGET, 'raw.txt'));
const gold = Object.fromEntries(
  await Promise.all(
    STANDARDS.map(async (name) => [name, await readCorpus(join(shared, 'data', TARGET, `${name}.dev.txt`))]),
  ),
);

/** A run paused where teaching begins. Nothing before that reads the checked sentences, so one serves every lesson. */
async function untilTeaching(settings) {
  const workspace = openWorkspace(join(scratch, `${settings.seed}-${settings.iterations}`));
  const checked = [{ name: 'dev', sentences: gold.ctb }];
  const id = startAdaptionOf(workspace, { name: 'taught', settings, checked }, [book]);
  for await (const { phase } of runAdaption(workspace, id, runtime)) if (phase === 'teaching') break;
  workspace.close();
  return { folder: workspace.folder, id };
}

/** Finishes a copy of the run with these sentences. `untaught` scores the domain type before the taught one too. */
async function taught({ folder, id }, standard, sentences, untaught) {
  const copy = join(scratch, 'copy');
  cpSync(folder, copy, { recursive: true });
  const workspace = openWorkspace(copy);
  workspace.write((db) => db.prepare('UPDATE runs SET checked = ?').run(JSON.stringify([{ name: 'dev', sentences }])));
  let began, spent;
  for await (const { phase } of runAdaption(workspace, id, runtime))
    if (phase === 'teaching') spent = process.cpuUsage((began ??= process.cpuUsage()));
  const { domains } = findModel(workspace, 'taught');
  workspace.close();
  const [after, before] = (untaught ? [-1, -2] : [-1]).map((at) =>
    score(`${TARGET}/${standard}.test`, (raw) =>
      jianjin(['--workspace', copy, 'segment', '-', '--model', 'taught', '--domain', domains.at(at), ...threads], raw),
    ),
  );
  rmSync(copy, { recursive: true });
  return { before, after, seconds: Math.round((spent.user + spent.system) / 1e6) };
}

function figures(scores, names) {
  const mean = (name) => (scores.reduce((sum, each) => sum + each[name], 0) / scores.length).toFixed(2);
  return scores[0] ? names.map(mean).join(' / ') : '';
}

function report(standard, count, seed, results) {
  const [before, after, seconds] = ['before', 'after', 'seconds'].map((key) => results.map((each) => each[key]));
  const untaught = figures(before, standard === 'ctb' ? ['cws'] : ['cws', 'pos']); // pku lacks the Treebank's tags.
  row(standard, count, seed, untaught, figures(after, ['cws', 'pos']), Math.max(...seconds));
}

async function rows() {
  const results = { ctb: [], tagged: [] };
  for (const seed of seeds) {
    const run = await untilTeaching({ seed });
    for (const standard of STANDARDS) {
      results[standard].push(await taught(run, standard, gold[standard], true));
      report(standard, gold[standard].length, seed, results[standard].slice(-1));
    }
  }
  for (const standard of STANDARDS) report(standard, gold[standard].length, 'mean', results[standard]);
}

async function curve() {
  const [seed] = seeds;
  const run = await untilTeaching({ seed, iterations: 0 });
  for (const standard of STANDARDS) {
    const all = new Random(seed, 'curve').shuffled(gold[standard]);
    for (const size of [...SIZES.filter((each) => each < all.length), all.length])
      report(standard, size, seed, [await taught(run, standard, all.slice(0, size), size === SIZES[0])]);
  }
}

row('Standard', 'Sentences', 'Seed', 'Untaught', 'Taught', 'Processor seconds');
const PARTS = { rows, curve };
for (const part of parts.length > 0 ? parts : Object.keys(PARTS)) await PARTS[part]();
