import { readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { listBackups } from '../../../main/store/backups/automatic.ts';
import { openWorkspace } from '../../../main/store/workspace.ts';
import { jianjin } from '../../support/cli.ts';
import { RELEASED, releasedWorkspace, resultsOf } from '../../support/released-workspace.ts';
import { connect } from '../../support/service.ts';
import { scratchFolder } from '../../support/texts.ts';

const groupsOf = async (api) => (await api.overview()).groups.map(({ name }) => name).sort();

test('a backup restored into an empty workspace gives the same exports and counts, also after a restore in the app', async () => {
  const [file, workspace] = [join(scratchFolder(), '备 份'), join(scratchFolder(), '新')];
  expect(await jianjin(releasedWorkspace(), 'backup', file)).toMatchObject({ status: 0, stderr: '' });
  expect(await jianjin(workspace, 'restore', file)).toMatchObject({ status: 0, stderr: '' });
  expect(await jianjin(workspace, 'restore', file)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/--force/),
  });

  await jianjin(workspace, 'models', 'remove', '未完');
  expect(listBackups(workspace)).toMatchObject([{ kind: 'daily' }]);

  const service = await connect(workspace);
  const { api, handles } = service;
  await api.backUp({ destination: handles.addDestination(file, 'file').handle });
  await api.clearDictionary({});
  await api.removeModel({ model: '故事' });
  await api.restore({ from: await handles.addSource(file) });
  expect(await resultsOf(service)).toEqual({ exports: RELEASED.exports, counts: RELEASED.counts });
});

test('the app backs up work as it goes and as it closes, and opens on a damaged workspace to restore it', async () => {
  const workspace = scratchFolder();
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const first = await connect(workspace);
  await first.api.saveGroup({ name: '地名', list: '渡口' });
  vi.advanceTimersToNextTimer();
  vi.useRealTimers();
  await expect.poll(() => listBackups(workspace), { timeout: 60_000 }).toHaveLength(1);
  await first.api.saveGroup({ name: '人物', list: '阿苇' });
  await first.close();
  truncateSync(join(workspace, 'jianjin.sqlite'), 0);

  const { api } = await connect(workspace);
  await expect(api.overview()).rejects.toMatchObject({ wording: { zh: expect.stringContaining('已被清空') } });
  const { automatic, damaged } = await api.backups({});
  expect([automatic.length, damaged]).toEqual([2, true]);
  await expect(api.restore({ from: { name: '../jianjin.sqlite' } })).rejects.toMatchObject({ code: 'fileMissing' });
  await api.restore({ from: automatic[0] });
  expect([await groupsOf(api), (await api.backups({})).damaged]).toEqual([['人物', '地名'], false]);
});

test('damage deep in a table is named by a command that meets it, and by the doctor', async () => {
  const workspace = openWorkspace(releasedWorkspace());
  const insert = workspace.db.prepare('INSERT INTO dictionary (spelling, word, force) VALUES (?, ?, 0)');
  workspace.write(() => Array.from({ length: 3000 }, (_, n) => insert.run(`词${n}`, `词${n}`)));
  workspace.close();
  const path = join(workspace.folder, 'jianjin.sqlite');
  const bytes = readFileSync(path);
  const page = bytes.lastIndexOf('词2500词2500') & ~4095;
  writeFileSync(path, bytes.fill(255, page, page + 4096));

  const text = join(scratchFolder(), '书.txt');
  writeFileSync(text, '今天有船。');
  const offer = /is damaged\. Restore it from a backup\. .*jianjin restore ".*migration\.jianjin-backup"/;
  const { status, stderr } = await jianjin(workspace.folder, 'segment', text, '--model', 'tiny');
  expect([status, stderr.split('\n')]).toEqual([1, [expect.stringMatching(offer), '']]);
  expect(await jianjin(workspace.folder, 'doctor')).toMatchObject({ status: 1, stdout: expect.stringMatching(offer) });
});
