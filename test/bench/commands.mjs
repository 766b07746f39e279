// What the benchmarks share: running the built command line, and scoring its output from outside.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const BIN = fileURLToPath(new URL('../../dist/main/cli/index.js', import.meta.url));
const REPORT_PEAK = `data:text/javascript,process.on('exit', () => console.log(process.resourceUsage().maxRSS))`;

export const run = (program, args, input) =>
  execFileSync(program, args, { input, encoding: 'utf8', stdio: 'pipe', maxBuffer: Infinity });

export const jianjin = (args, input) => run(process.execPath, [BIN, ...args], input);

/** Has a peer tag `text`. `peers` is the folder that peers/setup.sh filled. */
export function tagWithPeer(peers, name, text) {
  const script = (file) => fileURLToPath(new URL(`peers/${file}`, import.meta.url));
  if (name === '@node-rs/jieba') return run(process.execPath, [script('node-jieba.mjs')], text);
  return run(join(peers, 'python', name), [script('tag.py'), name], text);
}

/** A command's wall time and peak memory. */
export function measured(args, bin = BIN) {
  const started = performance.now();
  const output = run(process.execPath, ['--import', REPORT_PEAK, bin, ...args]);
  const kibibytes = Number(output.trim().split('\n').at(-1));
  return { seconds: (performance.now() - started) / 1000, megabytes: Math.round((kibibytes * 1024) / 1e6) };
}

/** A folder that lasts as long as the process. It is the workspace too, unless JIANJIN_HOME names one. */
export function useScratch() {
  const folder = mkdtempSync(join(tmpdir(), 'jianjin-bench-'));
  process.on('exit', () => rmSync(folder, { recursive: true }));
  process.env.JIANJIN_HOME ??= folder;
  return folder;
}

/** Returns a function that has `tag` read a gold file's raw text, and scores the result with SHARED/tools/score.mjs. */
export function scorerIn(shared, scratch) {
  const scoreTool = (...args) => run(process.execPath, [join(shared, 'tools/score.mjs'), ...args]);
  return (file, tag) => {
    const [gold, predicted] = [join(shared, 'data', `${file}.txt`), join(scratch, 'predicted.txt')];
    writeFileSync(predicted, tag(scoreTool('--raw', gold)));
    return JSON.parse(scoreTool(gold, predicted));
  };
}

export const row = (...cells) => console.log(`| ${cells.join(' | ')} |`);
