// Installs the package outside the checkout, as docs/install.md says to, and then uses it with no network.
import { execFileSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, it } from 'vitest';
import { scratchFolder } from '../support/texts.ts';

const OFFLINE = resolve('test/release/offline');

/** A user's shell has none of the settings that npm passes down from the checkout's .npmrc. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_config_(onnxruntime|local_prefix|allow)/.test(name)),
);

delete env.NODE_ENV; // Vitest's would make Vite build the renderer for development.

// Only Node 20 may need a compiler, so on later versions node-gyp is left without its Python.
if (!process.version.startsWith('v20.')) env.NODE_GYP_FORCE_PYTHON = '/missing';

function run(cwd: string, program: string, ...args: string[]) {
  return execFileSync(program, args, { cwd, env, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });
}

function expectWorking(jianjin: string, modules: string) {
  const runtime = join(modules, 'onnxruntime-node/bin/napi-v6/linux/x64');
  const cudaSizes = readdirSync(runtime)
    .filter((name) => name.includes('cuda'))
    .map((name) => statSync(join(runtime, name)).size);
  expect(cudaSizes, 'CUDA is not downloaded unasked').toEqual([0]);

  const folder = scratchFolder();
  const offline = (...args: string[]) => run(folder, OFFLINE, jianjin, '--workspace', '工作 区', ...args);
  cpSync('renderer/screens/library/sample-story.txt', join(folder, '我的 书/照 潮 灯.txt'));
  offline('adapt', '我的 书/照 潮 灯.txt', '--name', '照 潮 灯', '--iterations', '1');
  const tagged = offline('segment', '我的 书', '--model', '照 潮 灯', '--format', 'plain');
  expect(tagged.replace(/\s/g, '')).toBe(
    readFileSync('renderer/screens/library/sample-story.txt', 'utf8').replace(/\s/g, ''),
  );
  const report = offline('doctor');
  for (const model of [...readdirSync('native-models'), '照 潮 灯']) {
    expect(report).toMatch(new RegExp(`^Model ${model} +ok`, 'm'));
  }
}

it('installs from the tarball', () => {
  const folder = scratchFolder();
  const tarball = run('.', 'npm', 'pack', '--silent', '--pack-destination', folder).trim().split('\n').at(-1);
  run(folder, 'npm', 'install', '--global', '--prefix', folder, '--allow-scripts=better-sqlite3', `./${tarball}`);
  expectWorking(join(folder, 'bin/jianjin'), join(folder, 'lib/node_modules/jianjin/node_modules'));
});

it('installs the last commit from a git URL', () => {
  const folder = scratchFolder();
  run(folder, 'npm', 'install', `git+${pathToFileURL(process.cwd())}`);
  expectWorking(join(folder, 'node_modules/.bin/jianjin'), join(folder, 'node_modules'));
});
