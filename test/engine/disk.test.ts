import {
  existsSync,
  mkdirSync,
  openSync,
  readdirSync,
  renameSync,
  symlinkSync,
  unlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { move, remove } from '../../main/engine/disk.ts';
import { writeFiles } from '../../main/engine/formats/write/files.ts';
import { scratchFolder } from '../support/texts.ts';

vi.mock('node:fs', async (original) => {
  const fs = await original();
  return { ...fs, openSync: vi.fn(fs.openSync), renameSync: vi.fn(fs.renameSync), unlinkSync: vi.fn(fs.unlinkSync) };
});

const failOnce = (operation, code) =>
  operation.mockImplementationOnce(() => {
    throw Object.assign(new Error(code), { code, syscall: 'open' });
  });

function runAs(platform: string) {
  const own = process.platform;
  Object.defineProperty(process, 'platform', { value: platform });
  onTestFinished(() => void Object.defineProperty(process, 'platform', { value: own }));
}

test('a folder is removed with all in it, but not with what its links lead to', () => {
  const [parent, other] = [scratchFolder(), scratchFolder()];
  mkdirSync(join(parent, '模型', '旧'), { recursive: true });
  for (const folder of [join(parent, '模型', '旧'), other]) writeFileSync(join(folder, '权重'), '');
  symlinkSync(other, join(parent, '模型', '链接'), 'junction');
  for (let turn = 0; turn < 2; turn++) remove(join(parent, '模型'));
  expect([readdirSync(parent), readdirSync(other)]).toEqual([[], ['权重']]);
});

test('Windows is asked again while another program holds a file, and no other system is', () => {
  const [from, to] = ['甲', '乙'].map((name) => join(scratchFolder(), name));
  writeFileSync(from, '');
  runAs('linux');
  failOnce(renameSync, 'EPERM');
  expect(() => move(from, to)).toThrow('EPERM');

  runAs('win32');
  for (const code of ['EPERM', 'EBUSY']) failOnce(renameSync, code);
  move(from, to);
  expect(() => move(from, to)).toThrow('ENOENT');
  failOnce(unlinkSync, 'EACCES');
  remove(to);
  expect([from, to].filter(existsSync)).toEqual([]);
});

test('a file that Excel has open is refused before its content is made', async () => {
  const path = join(scratchFolder(), '表.xlsx');
  writeFileSync(path, '');
  runAs('win32');
  failOnce(openSync, 'EBUSY');
  const content = { [Symbol.asyncIterator]: vi.fn() };
  const written = writeFiles([{ path, content }], { overwrite: true, inputs: [] });
  await expect(written).rejects.toMatchObject({ code: 'outputInUse' });
  expect(content[Symbol.asyncIterator]).not.toHaveBeenCalled();
});
