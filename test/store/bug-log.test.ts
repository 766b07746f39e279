import { join } from 'node:path';
import { expect, test } from 'vitest';
import { logBug, readBugLog } from '../../main/store/bug-log.ts';
import { openWorkspace } from '../../main/store/workspace.ts';
import { jianjin } from '../support/cli.ts';
import { releasedWorkspace } from '../support/released-workspace.ts';
import { connect } from '../support/service.ts';
import { scratchFolder } from '../support/texts.ts';

test("an entry has the program's own places, and nothing of a message, a path or an address", () => {
  const message = "Can't read 阿苇 in Secret.txt\n    at Secret (/home/Secret/main/Secret.js:1:1)";
  const frames = [
    'Book.<computed> [as 阿苇] (file:///home/Secret/main/jianjin/dist/main/store/books.js:10:2)',
    'async open (C:\\Users\\Secret 张\\node_modules\\jianjin\\node_modules\\@scope\\lib\\index.js:3:4)',
    'http://127.0.0.1:7317/Secret/assets/index-a1.js:5:6',
    'readFile (node:internal/fs/promises:7:8)',
    'script (/home/Secret/run.js:9:9)',
  ];
  const stack = `TypeError: ${message}${frames.map((frame) => `\n    at ${frame}`).join('')}`;
  const workspace = scratchFolder();
  logBug(workspace, 'test', {
    name: 'TypeError',
    code: 'ENOENT',
    message,
    stack,
    cause: { name: '阿苇', code: 'Secret' },
  });
  logBug(workspace, 'test', 'Secret 阿苇');
  const entries = readBugLog(workspace).trim().split('\n\n');
  expect(entries.map((entry) => entry.split('\n').slice(1))).toEqual([
    [
      'TypeError ENOENT',
      '    at main/store/books.js:10:2',
      '    at open node_modules/@scope/lib/index.js:3:4',
      '    at assets/index-a1.js:5:6',
      '    at readFile node:internal/fs/promises:7:8',
      'caused by',
      'Unknown',
    ],
    ['Unknown'],
  ]);
});

test('the log stays small by losing its oldest entries', () => {
  const workspace = scratchFolder();
  for (let n = 1000; n < 2000; n++) logBug(workspace, `place ${n}`, new RangeError());
  const log = readBugLog(workspace);
  expect(log.length).toBeLessThanOrEqual(64_000);
  expect([log.includes('place 1000'), log.includes('place 1999')]).toEqual([false, true]);
  expect(log).toMatch(/^\d{4}-/);
});

test('a bug is logged once, by the command or the thread that met it, and a refusal is not', async () => {
  const workspace = openWorkspace(releasedWorkspace());
  workspace.db.exec(`UPDATE fixes SET pins = '阿苇'; UPDATE runs SET guidance = '阿苇'`);
  const { api, idle } = await connect(workspace.folder);
  await expect(api.passages({ bookId: 9 })).rejects.toMatchObject({ code: 'bookMissing' });
  const page = { model: 'tiny', domain: 'S', bookId: 1, span: { start: 0, end: 50 }, changes: false };
  await expect(api.readPage(page)).rejects.toMatchObject({ code: 'unexpected' });
  await api.resumeAdaption({ runId: 2 });
  await idle();
  workspace.db.exec(`UPDATE runs SET settings = '阿苇'`);
  workspace.close();
  const { status, stderr } = await jianjin(workspace.folder, 'models', 'list');
  expect([status, stderr]).toEqual([1, expect.stringContaining(join(workspace.folder, 'bugs.log'))]);

  const log = await api.bugLog({});
  expect(log.match(/(?<=Z ).*(?=, Jianjin)/g)).toEqual(['call thread', 'job thread', 'jianjin models']);
  expect(log).toMatch(/^SyntaxError\n {4}at \w+ main\/store\/runs\.js:\d+:\d+$/m);
  expect(log).not.toMatch(/[^\n -~]/);
});
