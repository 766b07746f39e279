// Times Jianjin and its peers as whole commands, one after another on the same cores. Leave the machine idle.
//
//   npm run bench:peers -- SHARED PEERS [PART...] [--bert FOLDER]
//
// SHARED has data/ and tools/score.mjs, and PEERS is the folder that peers/setup.sh filled. `large` needs --bert, a
// folder with bert-base-chinese. Without a PART, all are run, which takes about twenty minutes on two cores.
import { readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { jianjin, measured, row, run, scorerIn, tagWithPeer, useScratch } from './commands.mjs';

const PARTS = { tagging, adaption, precision, large };
/** Sentences of the book that the large model reads. */
const LARGE_SENTENCES = 1000;
const ON_CPU = ['--device', 'cpu'];

const {
  positionals: [shared, peers, ...chosen],
  values: { bert },
} = parseArgs({ allowPositionals: true, options: { bert: { type: 'string' } } });
const parts = chosen.length > 0 ? chosen : Object.keys(PARTS);
if (!peers || parts.some((part) => !(part in PARTS)) || (parts.includes('large') && !bert)) {
  console.error(`Usage: speed.mjs SHARED PEERS [${Object.keys(PARTS).join('|')}]... [--bert FOLDER]`);
  process.exit(2);
}
delete process.env.JIANJIN_HOME; // A user's dictionary would change the work.
const scratch = useScratch();
const score = scorerIn(shared, scratch);
const BOOK = join(shared, 'data/books/xiyouji.txt');
const read = (path) => readFileSync(path, 'utf8');
const script = (name) => fileURLToPath(new URL(`peers/${name}.py`, import.meta.url));
const fixed = (number, digits = 1) => number.toFixed(digits);
const count = (number) => Math.round(number).toLocaleString('en');

function secondsFor(command) {
  const started = performance.now();
  command();
  return (performance.now() - started) / 1000;
}

const peer = (name, text) => secondsFor(() => tagWithPeer(peers, name, text));
const segment = (text, ...more) => secondsFor(() => jianjin(['segment', '-', ...ON_CPU, ...more], text));

function table(title, ...columns) {
  console.log(`\n${title}\n`);
  row(...columns);
  row(...columns.map(() => '---'));
}

function tagging() {
  const text = read(BOOK);
  const times = {
    'jieba.posseg': peer('jieba', text),
    spaCy: peer('spacy', text),
    '@node-rs/jieba': peer('@node-rs/jieba', text),
    Jianjin: segment(text),
    'Jianjin, one thread': segment(text, '--threads', '1'),
  };
  const faster = Math.min(times['jieba.posseg'], times.spaCy);
  table(
    `A book of ${count(text.length)} characters`,
    'Tagger',
    'Seconds',
    'Characters a second',
    'Against the faster Python peer',
  );
  for (const [name, seconds] of Object.entries(times))
    row(name, fixed(seconds), count(text.length / seconds), fixed(faster / seconds, 2));
}

function adaption() {
  const raw = join(shared, 'data/target/medicine/raw.txt');
  const tenfold = join(scratch, 'tenfold.txt');
  writeFileSync(tenfold, read(raw).repeat(10));
  const pass = peer('spacy', read(raw));
  const [once, tenTimes] = [raw, tenfold].map((path, i) => measured(['adapt', path, '--name', `m${i}`, ...ON_CPU]));
  const f1 = (model) => score('target/medicine/test', (text) => jianjin(['segment', '-', '--model', model], text)).cws;
  table(
    `Dermatology, ${count(read(raw).length)} characters`,
    'Work',
    'Seconds',
    'Against the row above',
    'Peak MB',
    'F1',
  );
  row('spaCy tags it once', fixed(pass, 0), '', '', '');
  row('Jianjin adapts to it', fixed(once.seconds, 0), fixed(once.seconds / pass, 2), once.megabytes, f1('m0'));
  const growth = fixed(tenTimes.seconds / once.seconds, 2);
  row('And to ten copies of it', fixed(tenTimes.seconds, 0), growth, tenTimes.megabytes, f1('m1'));
}

function precision() {
  const tests = [
    ...['zhuxian', 'fanren', 'medicine'].map((target) => ['pku', `target/${target}/test`, 'cws']),
    ['pku', 'source/news.dev', 'cws', 'pos'],
    ['ud', 'source/ud.test', 'cws', 'pos'],
    ['pku-large', 'source/lcmc-fiction.dev', 'cws', 'pos'],
    ['pku-large', 'target/zhuxian/ctb.dev', 'cws', 'classes'],
  ];
  table('F1 by precision', 'Model', 'File', 'float32', 'int8', 'Difference');
  for (const [model, file, ...figures] of tests.filter(([name]) => bert || name !== 'pku-large')) {
    const [exact, rounded] = ['float32', 'int8'].map((each) =>
      score(file, (text) => jianjin(['segment', '-', '--model', model, '--precision', each, ...ON_CPU], text)),
    );
    const cell = (value) => figures.map((figure) => fixed(value(figure), 2)).join(' / ');
    const values = [(name) => exact[name], (name) => rounded[name], (name) => rounded[name] - exact[name]];
    row(model, file, ...values.map(cell));
  }
}

function large() {
  const plain = jianjin(['segment', '-', '--format', 'plain'], read(BOOK).slice(0, 100 * LARGE_SENTENCES));
  const text = plain.replaceAll(' ', '').split('\n').slice(0, LARGE_SENTENCES).join('\n');
  let inside;
  const torch = secondsFor(() => (inside = run(join(peers, 'python/transformers'), [script('encode'), bert], text)));
  const times = {
    'PyTorch, the encoder alone': torch,
    'The same, less its start': Number(inside),
    'pku-large, with no cached graph': segment(text, '--model', 'pku-large'),
    'pku-large': segment(text, '--model', 'pku-large'),
  };
  table(`BERT-base on ${count(text.length)} characters`, 'Tagger', 'Seconds', 'Against PyTorch');
  for (const [name, seconds] of Object.entries(times)) row(name, fixed(seconds), fixed(torch / seconds, 2));
}

console.log(`${cpus()[0].model}, ${availableParallelism()} cores, Node ${process.versions.node}`);
if (bert) jianjin(['models', 'download', 'pku-large', '--from', bert]);
for (const part of parts) PARTS[part]();
