// Prints one table of every wait that a user meets, at two sizes. Leave the machine idle.
//
//   npm run bench -- SHARED [WAIT...] [--released FOLDER] [--peers FOLDER]
//
// SHARED has the test data. A WAIT is part of a row's name. --peers names the folder that ../peers/setup.sh filled, and
// --released a built 0.0.0: `git worktree add FOLDER 52db2c3 && cd FOLDER && npm ci`.
//
//   --book FILE       the novel, in UTF-8, in place of SHARED/data/books/xiyouji.txt
//   --characters N    reads only that much of it
//   --scale N         multiplies the sizes of the Library's rows
//   --smaller         leaves out the larger size
//   --all             also runs, at the larger size, the rows that tag the whole text once more
//   --keep FOLDER     keeps the tagged books there, for another run with the same novel and tagger
//   --threads N
//
// The waits are in areas/. Each is timed once, by the clock, the first time that its question is asked.
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { tagWithPeer, useScratch } from '../commands.mjs';
import { VISITS } from './areas/index.mjs';
import { printTable } from './table.mjs';
import { GROWTH, writeBooks } from './texts.mjs';

const ROOT = fileURLToPath(new URL('../../..', import.meta.url));
const VISIT = fileURLToPath(new URL('visit.mjs', import.meta.url));

const option = (type) => (name) => [name, { type }];
const {
  positionals: [shared, ...wanted],
  values: options,
} = parseArgs({
  allowPositionals: true,
  options: Object.fromEntries([
    ...['released', 'peers', 'book', 'characters', 'scale', 'keep', 'threads'].map(option('string')),
    ...['smaller', 'all'].map(option('boolean')),
  ]),
});
const isWanted = ({ name }) =>
  wanted.length === 0 || wanted.some((part) => name.toLowerCase().includes(part.toLowerCase()));
const visits = VISITS.filter(({ waits }) => waits.some(isWanted));
if (!shared || visits.length === 0) {
  console.error('Usage: npm run bench -- SHARED [WAIT...] [--released FOLDER] [--peers FOLDER]\n\nThe waits:');
  for (const { name } of VISITS.flatMap(({ waits }) => waits)) console.error(`  ${name}`);
  process.exit(2);
}

const scratch = useScratch();
const kept = options.keep ?? scratch;
mkdirSync(kept, { recursive: true });
const novel = options.book ?? join(shared, 'data/books/xiyouji.txt');
const books = writeBooks(scratch, novel, join(shared, 'data/raw'), options.characters && Number(options.characters));
const sizeOf = ({ size }, factor = 1) => size && Math.ceil(size.count * (options.scale ?? 1)) * factor;

const SMALLER = { name: 'smaller', root: ROOT, book: books[0], factor: 1 };
const LARGER = { name: 'larger', root: ROOT, book: books[1], factor: GROWTH };
const RELEASED = options.released && { ...SMALLER, name: 'released', root: resolve(options.released) };

const keptFolder = (state, column) => join(kept, `${column.name} ${state}`);
const attempted = new Set();

/** The folder of the workspace that a visit starts from, made if need be by the visit that leaves it. */
function workspaceFor(state, column) {
  const folder = keptFolder(state, column);
  const maker = VISITS.find(({ leaves }) => leaves === state);
  if (!existsSync(folder) && !attempted.has(folder)) runVisit(maker, maker.waits, column);
  return folder;
}

/** Returns the figures of each wait, by its name. */
function runVisit(visit, waits, column) {
  const folder = mkdtempSync(join(kept, 'visit-'));
  const workspace = join(folder, 'workspace');
  const plan = {
    ...column,
    folder,
    workspace,
    threads: options.threads && Number(options.threads),
    size: sizeOf(visit, column.factor),
    waits: waits.map(({ name }) => name),
  };
  const figures = join(folder, 'figures.json');
  const left = visit.leaves && keptFolder(visit.leaves, column);
  attempted.add(left);
  try {
    if (visit.needs)
      cpSync(workspaceFor(visit.needs, column), workspace, { recursive: true, preserveTimestamps: true });
    execFileSync(process.execPath, [VISIT, JSON.stringify(plan), figures], {
      stdio: ['ignore', process.stderr, process.stderr],
      env: { ...process.env, JIANJIN_HOME: workspace, ORT_DISABLE_TELEMETRY: '1' },
    });
    if (left) {
      rmSync(left, { recursive: true, force: true });
      renameSync(workspace, left);
    }
  } catch (error) {
    if (error.status === undefined) console.error(error.message); // Otherwise the visit has said why.
    process.exitCode = 1;
  }
  const found = existsSync(figures) ? JSON.parse(readFileSync(figures, 'utf8')) : {};
  rmSync(folder, { recursive: true });
  return Object.fromEntries(waits.map(({ name }) => [name, found[name] ?? { failed: true }]));
}

/** The waits before a wanted one are run too, so that it is as cold or as warm as in the whole table. */
function measure(visit, column, applies = () => true) {
  const waits = visit.waits.filter(applies);
  const last = waits.findLastIndex(isWanted);
  return last < 0 ? {} : runVisit(visit, waits.slice(0, last + 1), column);
}

function timePeer({ peer, peerText = readFileSync(SMALLER.book.path, 'utf8') }) {
  const started = performance.now();
  tagWithPeer(options.peers, peer, peerText);
  return { milliseconds: performance.now() - started };
}

const rows = visits.flatMap((visit) => {
  const smaller = measure(visit, SMALLER);
  const larger = options.smaller ? {} : measure(visit, LARGER, ({ slow }) => options.all || !slow);
  const released = RELEASED ? measure(visit, RELEASED, ({ inRelease, peer }) => !inRelease && !peer) : {};
  return visit.waits.filter(isWanted).map((wait) => ({
    ...wait,
    name: visit.size ? `${wait.name}, ${sizeOf(visit).toLocaleString('en')} ${visit.size.unit}` : wait.name,
    smaller: smaller[wait.name],
    larger: larger[wait.name],
    beside: wait.peer ? options.peers && timePeer(wait) : released[wait.name],
  }));
});
printTable(rows, books);
