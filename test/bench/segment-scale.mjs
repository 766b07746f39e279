// Checks that `jianjin segment` takes linear time and bounded memory, whether a text is many lines or one.
//
//   npm run build:main && node test/bench/segment-scale.mjs BOOK.txt [CHARACTERS] [SEGMENT OPTIONS...]
//
// BOOK.txt, in UTF-8, is repeated to CHARACTERS (by default 10 million) and to a tenth of that.
// SHAPE='one line' in the environment runs that shape alone.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const MAX_TIME_RATIO = 11;
const MAX_MEGABYTES = 1000;

const BIN = fileURLToPath(new URL('../../dist/main/cli/index.js', import.meta.url));
const REPORT_PEAK = `data:text/javascript,process.on('exit', () => console.log(process.resourceUsage().maxRSS))`;

const [bookPath, size = '10000000', ...options] = process.argv.slice(2);
if (!bookPath || !/^\d+$/.test(size)) {
  console.error('Usage: segment-scale.mjs BOOK.txt [CHARACTERS] [SEGMENT OPTIONS...]');
  process.exit(2);
}
const book = readFileSync(bookPath, 'utf8');
const SHAPES = {
  'many lines': book,
  'one line': book.replace(/\s/g, ''),
  'one line, no punctuation': book.replace(/\P{Script=Han}/gu, ''),
};

function measure(sample, characters) {
  const folder = mkdtempSync(join(tmpdir(), 'jianjin-bench-'));
  try {
    const input = join(folder, 'book.txt');
    writeFileSync(input, sample.repeat(Math.ceil(characters / sample.length)).slice(0, characters));
    const args = ['--import', REPORT_PEAK, BIN, 'segment', input, '--out', join(folder, 'out'), ...options];
    const started = performance.now();
    const run = spawnSync(process.execPath, args, { encoding: 'utf8' });
    if (run.status !== 0) throw new Error(`jianjin segment failed: ${run.signal ?? run.stderr}`);
    return { seconds: (performance.now() - started) / 1000, megabytes: (Number(run.stdout) * 1024) / 1e6 };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

for (const [shape, sample] of Object.entries(SHAPES)) {
  if (process.env.SHAPE && process.env.SHAPE !== shape) continue;
  const small = measure(sample, Math.round(size / 10));
  const large = measure(sample, Number(size));
  const ratio = large.seconds / small.seconds;
  const passed = ratio <= MAX_TIME_RATIO && large.megabytes <= MAX_MEGABYTES;
  console.log(
    `${shape}: ${small.seconds.toFixed(1)} s for a tenth, ${large.seconds.toFixed(1)} s for all ` +
      `(${ratio.toFixed(1)} times), peak ${large.megabytes.toFixed(0)} MB: ${passed ? 'passed' : 'FAILED'}`,
  );
  if (!passed) process.exitCode = 1;
}
