import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { CLI } from '../support/cli.ts';
import { PARAGRAPHS, scratchFolder, split, wrap } from '../support/texts.ts';

const TEXT = PARAGRAPHS.join('\n');

/** A folder with these files, in which to run `jianjin segment`. */
function inFolder(files: Record<string, string | Uint8Array>) {
  const cwd = scratchFolder();
  mkdirSync(join(cwd, '书'));
  for (const [path, content] of Object.entries(files)) writeFileSync(join(cwd, path), content);
  const env = { ...process.env, JIANJIN_HOME: join(cwd, 'workspace') };
  return {
    segment: (args: string, input?: Uint8Array) =>
      spawnSync(process.execPath, [CLI, 'segment', ...args.split(' ')], { cwd, env, input, encoding: 'utf8' }),
    path: (path: string) => join(cwd, path),
    read: (path: string) => readFileSync(join(cwd, path), 'utf8'),
  };
}

test('standard input comes back tagged, a sentence a line, and no workspace is made', () => {
  const { segment, path } = inFolder({});
  const { status, stdout } = segment('- --encoding gbk --separator /', iconv.encode(TEXT, 'gbk'));
  expect(status).toBe(0);
  expect(stdout).toMatch(/^(\S+\/[a-z]+[ \n])+$/);
  expect(
    stdout
      .replace(/\/[a-z]+ ?/g, '')
      .trimEnd()
      .split('\n'),
  ).toEqual(split(TEXT));
  expect(existsSync(path('workspace'))).toBe(false);
});

test('a folder gives the same words and tags for one text in any form, and a bad file stops no other', () => {
  const { segment, path, read } = inFolder({
    '书/a.txt': TEXT,
    '书/b.txt': '',
    '书/c.txt': iconv.encode(PARAGRAPHS.flatMap((paragraph) => wrap(paragraph, 18)).join('\r\n'), 'gb18030'),
    '书/d.html': PARAGRAPHS.map((paragraph) => `<p>${paragraph}`).join(''),
  });
  const { status, stderr } = segment('书 --out 结果');
  expect(status).toBe(1);
  expect(stderr).toMatch(/b\.txt holds no text[^]*1 of 4 files failed/);
  expect(readdirSync(path('结果')).filter((name) => name.endsWith('.txt'))).toHaveLength(3);
  expect([read('结果/c.tagged.txt'), read('结果/d.tagged.txt')]).toEqual(Array(2).fill(read('结果/a.tagged.txt')));
});

test('--out names the file, which only --force replaces, and never if it is the input', () => {
  const { segment, read } = inFolder({ 'a.txt': TEXT, out: 'mine', 'm.csv': 'file,year\na.txt,1931' });
  expect(segment('a.txt --out out')).toMatchObject({ status: 1, stderr: expect.stringMatching(/^.*--force.*\n$/) });
  expect(segment('a.txt --out ./a.txt --force').status).toBe(1);
  expect([read('out'), read('a.txt')]).toEqual(['mine', TEXT]);

  expect(segment('a.txt --out out --force --format vertical --metadata m.csv').status).toBe(0);
  expect(read('out')).toMatch(/^<doc .* year="1931" .*jianjin_model="pku"/);
});

test('--by-chapter fills the folder that --out names', () => {
  const { segment, path } = inFolder({ 'a.txt': `第一章\n${TEXT}\n第二章 雨\n${TEXT}` });
  expect(segment('a.txt --by-chapter --format conllu --out 章').status).toBe(0);
  expect(readdirSync(path('章'))).toEqual(['.jianjin-conllu.sha256', '001 第一章.conllu', '002 第二章 雨.conllu']);
});

test('a reader that leaves early, while other threads are still tagging, is no failure', async () => {
  const { path } = inFolder({ 'a.txt': `${TEXT}\n`.repeat(Math.ceil(150_000 / TEXT.length)) });
  const child = spawn(process.execPath, [CLI, 'segment', path('a.txt'), '--threads', '2', '--workspace', path('w')]);
  child.stdout.once('data', () => child.stdout.destroy());
  expect(await once(child, 'exit')).toEqual([0, null]);
});

test.each([
  ['gone.txt', 1, 'gone.txt does not exist'],
  ['a.txt --encoding nonsense', 1, 'Choose one of UTF-8'],
  ['a.txt --format nonsense', 2, 'tagged, plain'],
  ['a.txt --by-chapter', 2, '--out'],
  ['a.txt b.txt --format tei', 2, '--out'],
])('%s ends with status %i and one line', (args, status, words) => {
  const run = inFolder({ 'a.txt': TEXT, 'b.txt': TEXT }).segment(args);
  expect([run.status, run.stdout]).toEqual([status, '']);
  expect(run.stderr.trimEnd().split('\n')).toEqual([expect.stringContaining(words)]);
});

test('watermarks are pointed out, and left out when asked', () => {
  const { segment } = inFolder({ 'a.txt': PARAGRAPHS.map((text) => `${text}\nwww.example.com\n`).join('') });
  const kept = segment('a.txt --format plain');
  expect(kept.stderr).toMatch(/a\.txt: 5 passages look like .*watermark.*com”\. .*--leave-out watermark\./);
  const { stdout, stderr } = segment('a.txt --format plain --leave-out notes,watermark');
  expect([stdout, stderr]).toEqual([kept.stdout.replaceAll('www.example.com\n', ''), '']);
});
