import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { findModel } from '../../main/service/models/models.ts';
import { CLI, jianjin } from '../support/cli.ts';
import { scratchFolder } from '../support/texts.ts';
import { CORPUS_PATH, RECIPE } from '../support/tiny-model.ts';
import { snapshot, STORY, useTinyWorkspace } from '../support/tiny-workspace.ts';

const tinyWorkspace = useTinyWorkspace();

function file(name, content) {
  const path = join(scratchFolder(), name);
  writeFileSync(path, content);
  return path;
}

const quickly = () => [
  '--model',
  'tiny',
  '--iterations',
  '3',
  '--settings',
  file('quick.json', '{"steps": 3, "teachingSteps": 1}'),
];

test('train, adapt, segment, evaluate, domains, lexicon and models work together', async () => {
  const workspace = join(scratchFolder(), '工作 区');
  const run = async (...args) => {
    const { status, stdout, stderr } = await jianjin(workspace, ...args);
    expect(status, stderr).toBe(0);
    return stdout;
  };
  const story = file('故事.txt', STORY);
  await run(
    'train',
    CORPUS_PATH,
    '--dev',
    CORPUS_PATH,
    '--name',
    'tiny',
    '--recipe',
    file('recipe.json', JSON.stringify(RECIPE)),
  );
  await run('adapt', dirname(story), '--name', '故事', ...quickly());

  const tagged = await run('segment', story, '--model', '故事', '--domain', 'ST_2');
  expect(tagged.split('\n')[0]).toBe('老_a 船工_n 解开_v 了_u 缆绳_n 。_w');
  expect(tagged.replace(/_\w+|\s/g, '')).toBe(STORY.replace(/\s/g, ''));

  const perfect = { precision: 100, recall: 100, f1: 100, interval: [expect.closeTo(98, -1), 100] };
  expect(JSON.parse(await run('evaluate', CORPUS_PATH, '--model', '故事', '--json'))).toEqual({
    cws: perfect,
    pos: perfect,
    oovRecall: null,
  });
  const domains = JSON.parse(await run('domains', '故事', '--json'));
  expect(domains.map(({ type }) => type)).toEqual(['S', 'ST_1', 'ST_2', 'ST_3']);
  expect(domains[0]).toEqual({ type: 'S', sentences: 16, embedding: expect.arrayContaining([expect.any(Number)]) });
  expect(await run('lexicon', '故事')).toMatch(/^(\S+\t\w+\t\d+\t[0-3]\n)+$/);
  expect(await run('models', 'list')).toMatch(
    /^pku +shipped +S\n(\S+ +shipped +S\n)*tiny +trained +S\n故事 +adapted from tiny +S, ST_1 … ST_3$/m,
  );
});

test('an adaption that is killed resumes to the model of an unbroken run', async () => {
  const [killed, unbroken] = [tinyWorkspace(), tinyWorkspace()];
  const args = ['adapt', killed.story, '--name', '故事', '--checked', CORPUS_PATH, ...quickly()];
  const child = spawn(process.execPath, [CLI, '--workspace', killed.workspace.folder, ...args]);
  child.stderr.on('data', (text) => String(text).includes('ST_2') && child.kill('SIGKILL'));
  expect(await once(child, 'close')).toEqual([null, 'SIGKILL']);

  expect((await jianjin(killed.workspace.folder, ...args, '--resume')).status).toBe(0);
  await jianjin(unbroken.workspace.folder, ...args);
  expect(findModel(killed.workspace, '故事')).toEqual(findModel(unbroken.workspace, '故事'));
  expect(findModel(killed.workspace, '故事').domains.at(-1)).toBe('checked');
});

test.skipIf(process.platform === 'win32')(
  'a checkpoint that does not fit on the disk is reported, and none is left',
  () => {
    const workspace = scratchFolder();
    const train = [CLI, '--workspace', workspace, 'train', CORPUS_PATH, '--dev', CORPUS_PATH, '--name', 'new'];
    const limited = ['-c', 'ulimit -f 2000 && exec "$@"', 'sh', process.execPath, ...train];
    const { status, stderr } = spawnSync('sh', limited, { encoding: 'utf8', timeout: 60_000 });
    expect({ status, stderr }).toEqual({ status: 1, stderr: expect.stringMatching(/^jianjin: .*EFBIG.*\n$/) });
    expect(Object.keys(snapshot(workspace)).filter((path) => path.includes('checkpoint'))).toEqual([]);
  },
);

const binary = Buffer.from(Array.from({ length: 4000 }, (_, i) => (i * i) % 251));

test.each([
  ['a missing file', /does not exist/, (story) => ['adapt', story, `${story}.gone`, '--name', 'new']],
  ['an empty file', /holds no text/, () => ['adapt', file('empty.txt', ''), '--name', 'new']],
  ['a binary file', /is not text/, () => ['adapt', file('binary.txt', binary), '--name', 'new']],
  ['an unknown base', /no model named “none”/, (story) => ['adapt', story, '--name', 'new', '--model', 'none']],
  ['a name taken', /“tiny” already exists/, (story) => ['adapt', story, '--name', 'TINY']],
  [
    'a bad setting',
    /topK/,
    (story) => ['adapt', story, '--name', 'new', '--settings', file('bad.json', '{"topK": 0}')],
  ],
  [
    'a branch that the network lacks',
    /“vanilla” network has no “var” branch/,
    (story) => ['adapt', story, '--name', 'new', '--method', 'iterative', '--branch', 'var'],
  ],
  ['a name taken, in training', /already exists/, () => ['train', CORPUS_PATH, '--dev', CORPUS_PATH, '--name', 'pku']],
  ['a missing corpus', /does not exist/, (story) => ['train', `${story}.gone`, '--dev', CORPUS_PATH, '--name', 'new']],
  ['an unknown model', /no model named “none”/, () => ['domains', 'none']],
  [
    'an unknown domain type',
    /no domain type “ST_1”/,
    (story) => ['segment', story, '--model', 'tiny', '--domain', 'ST_1'],
  ],
])('%s gets one line and status 1, and leaves the workspace as it was', async (_, message, argsFor) => {
  const { workspace, story } = tinyWorkspace();
  const before = snapshot(workspace.folder);
  const { status, stdout, stderr } = await jianjin(workspace.folder, ...argsFor(story));
  expect({ status, stdout, lines: stderr.trimEnd().split('\n') }).toEqual({
    status: 1,
    stdout: '',
    lines: [expect.stringMatching(message)],
  });
  expect(snapshot(workspace.folder)).toEqual(before);
});

test.each([
  [['adapt', 'a.txt']],
  [['adapt', 'a.txt', '--name', 'a', '--iterations', '51']],
  [['models', 'remove']],
  [['tag']],
])('wrong usage, %j, gets status 2 and creates no workspace', async (args) => {
  const workspace = join(scratchFolder(), 'workspace');
  expect((await jianjin(workspace, ...args)).status).toBe(2);
  expect(existsSync(workspace)).toBe(false);
});
