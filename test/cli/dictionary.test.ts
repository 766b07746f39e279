import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { jianjin } from '../support/cli.ts';
import { scratchFolder } from '../support/texts.ts';

function setUp(dictionary: string | Buffer) {
  const folder = scratchFolder();
  const [home, text, words] = ['home', '书.txt', '词典.txt'].map((name) => join(folder, name));
  writeFileSync(text, '老船工解开了缆绳。');
  writeFileSync(words, dictionary);
  return {
    folder,
    home,
    words,
    run: (command, ...more) => jianjin(home, command, text, '--dictionary', words, ...more),
  };
}

test('segment follows a dictionary in the encoding given, records it, and keeps nothing', async () => {
  const { folder, home, run } = setUp(iconv.encode('開了\tnz\tforce\n纜繩\tns\n船工\tjob\n', 'Big5'));
  const out = join(folder, 'out.txt');
  expect(await run('segment', '--dictionary-encoding', 'Big5', '--skip-bad-lines', '--out', out)).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/^jianjin: Bad lines skipped: 1\. .* line 3: .*\n$/),
  });
  expect(readFileSync(out, 'utf8')).toContain('开了_nz 缆绳_ns');
  expect(JSON.parse(readFileSync(`${out}.provenance.json`, 'utf8'))).toMatchObject({
    dictionary: '词典.txt',
    dictionary_entries: 2,
    dictionary_sha256: expect.stringMatching(/^[\da-f]{64}$/),
  });
  expect(existsSync(home)).toBe(false);
});

test.each([['segment'], ['adapt', '--name', 'a']])(
  '%s refuses bad lines by number, and does nothing',
  async (...args) => {
    const { home, words, run } = setUp('缆绳\tn\n船工\tjob\n\n\tn\n');
    expect(await run(...args)).toEqual({
      status: 1,
      stdout: '',
      stderr: `jianjin: ${words}, line 2: the model pku has no tag “job”. Use one of its tags, or none. Also mend line 4. Or give --skip-bad-lines.\n`,
    });
    expect(existsSync(home)).toBe(false);
  },
);
