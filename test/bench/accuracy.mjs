// Prints the tables of docs/accuracy.md.
//
//   npm run build:main && node test/bench/accuracy.mjs DATA [TARGET...]
//
// DATA has source/*.dev.txt, and target/*/ with raw.txt and test.txt. Adapted models stay in JIANJIN_HOME if it is set.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const BIN = fileURLToPath(new URL('../../dist/main/cli/index.js', import.meta.url));
const REPORT_PEAK = `data:text/javascript,process.on('exit', () => console.log(process.resourceUsage().maxRSS))`;

const [data, ...chosen] = process.argv.slice(2);
if (!data) {
  console.error('Usage: accuracy.mjs DATA [TARGET...]');
  process.exit(2);
}
const scratch = mkdtempSync(join(tmpdir(), 'jianjin-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true }));
process.env.JIANJIN_HOME ??= scratch;

const node = (...args) => execFileSync(process.execPath, args, { encoding: 'utf8', stdio: 'pipe' });
const evaluate = (gold, model) => JSON.parse(node(BIN, 'evaluate', join(data, gold), '--model', model, '--json'));
const row = (...cells) => console.log(`| ${cells.join(' | ')} |`);

row('Source', 'Words', 'Words and tags');
for (const corpus of ['news', 'lcmc-nonfiction', 'lcmc-fiction']) {
  const { cws, pos } = evaluate(`source/${corpus}.dev.txt`, 'pku');
  row(corpus, cws.f1, pos.f1);
}

console.log();
row('Target', 'Unadapted', 'Adapted', 'OOV recall', 'Seconds', 'Peak MB');
for (const target of chosen.length > 0 ? chosen : ['zhuxian', 'fanren', 'medicine']) {
  const started = performance.now();
  const output = node('--import', REPORT_PEAK, BIN, 'adapt', join(data, 'target', target, 'raw.txt'), '--name', target);
  const seconds = Math.round((performance.now() - started) / 1000);
  const megabytes = Math.round((Number(output.trim().split('\n').at(-1)) * 1024) / 1e6);
  const [before, after] = ['pku', target].map((model) => evaluate(`target/${target}/test.txt`, model));
  row(target, before.cws.f1, after.cws.f1, `${before.oovRecall} → ${after.oovRecall}`, seconds, megabytes);
}
