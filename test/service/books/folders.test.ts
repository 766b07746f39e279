import { mkdirSync, writeFileSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { Folders } from '../../../main/service/books/folders.ts';
import { scratchFolder } from '../../support/texts.ts';

vi.mock('node:fs/promises', async (original) => {
  const fs = await original();
  return { ...fs, readdir: vi.fn(fs.readdir) };
});

test('a folder is walked once for all its members, and gives no other file', async () => {
  const [folder, folders] = [join(scratchFolder(), '书'), new Folders()];
  mkdirSync(join(folder, '上'), { recursive: true });
  for (const name of ['1.txt', '上/2.txt', '../3.txt']) writeFileSync(join(folder, name), '天亮了。');
  const members = await folders.list(folder);
  expect(members).toEqual(['1.txt', '上/2.txt']);
  vi.mocked(readdir).mockClear();
  for (const member of members) expect(await folders.pathOf(folder, member)).toBe(join(folder, member));
  expect(readdir).not.toHaveBeenCalled();

  expect(await new Folders().pathOf(folder, '1.txt')).toBe(join(folder, '1.txt'));
  await expect(folders.pathOf(folder, '../3.txt')).rejects.toMatchObject({ code: 'fileMissing' });
});
