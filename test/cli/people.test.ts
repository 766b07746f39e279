import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { jianjin } from '../support/cli.ts';
import { scratchFolder } from '../support/texts.ts';

test('people lists the names of all its files as one text, with their aliases, and keeps nothing', async () => {
  const folder = scratchFolder();
  const [home, first, second, words] = ['home', '上.txt', '下.txt', '词典.txt'].map((name) => join(folder, name));
  writeFileSync(first, iconv.encode('柳远山到了白沙镇。远山解开了缆绳。', 'gb18030'));
  writeFileSync(second, iconv.encode('远山说：“明天再走吧。”\n没有人等远山。', 'gb18030'));
  writeFileSync(words, '柳远山\tnr\tforce\n远山\tnr\tforce\n白沙镇\tns\tforce\n');
  const options = ['--dictionary', words, '--encoding', 'gb18030', '--threads', '1'];
  const { status, stdout, stderr } = await jianjin(home, 'people', first, second, '--json', ...options);
  expect(status, stderr).toBe(0);
  expect(JSON.parse(stdout)).toEqual([
    { name: '远山', kind: 'person', count: 3, aliases: ['柳远山'] },
    { name: '柳远山', kind: 'person', count: 1, aliases: ['远山'] },
    { name: '白沙镇', kind: 'place', count: 1, aliases: [] },
  ]);
  expect(['jianjin.sqlite', 'models'].filter((part) => existsSync(join(home, part)))).toEqual([]);
});
