import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { jianjin } from '../support/cli.ts';
import { PARAGRAPHS, scratchFolder } from '../support/texts.ts';

test('prints a hit a line with its offsets, passes over a bad file, and points at a fault in the pattern', async () => {
  const folder = scratchFolder();
  const [home, book, missing] = ['workspace', '渡口.txt', '无.txt'].map((name) => join(folder, name));
  const text = PARAGRAPHS.join('\n');
  writeFileSync(book, iconv.encode(text, 'gbk'));
  const { status, stdout, stderr } = await jianjin(home, 'search', '[tag!="w"] "。"', missing, book, '--threads', '1');
  expect([status, stderr]).toEqual([1, expect.stringMatching(/无\.txt[^]*1 of 2 files failed/)]);
  const rows = stdout
    .split('\n')
    .slice(0, -1)
    .map((line) => line.split('\t'));
  expect(rows).toHaveLength(text.match(/\p{L}。/gu).length);
  for (const [file, start, end, left, hit, right, ...rest] of rows) {
    expect([file, hit, rest]).toEqual([book, text.slice(start, end).replace('。', ' 。'), []]);
    expect(text.replace(/\s/g, '')).toContain((left + hit + right).replaceAll(' ', ''));
  }

  const refused = await jianjin(home, 'search', '[lemma="船"]', book);
  expect(refused).toEqual({ status: 1, stdout: '', stderr: expect.stringContaining('[▶lemma') });
});
