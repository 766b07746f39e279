import { appendFileSync, cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { removeBook, renameBook } from '../../../main/service/books/books.ts';
import { followingInputs, hasChanged, titleOfBooks, withInputs } from '../../../main/service/jobs/inputs.ts';
import { removeModel, renameModel } from '../../../main/service/models/manage.ts';
import { findModel, modelsFolder } from '../../../main/service/models/models.ts';
import { insertJob, selectJobPart } from '../../../main/store/jobs.ts';
import { addText } from '../../support/counting.ts';
import { scratchFolder } from '../../support/texts.ts';
import { CORPUS_PATH } from '../../support/tiny-model.ts';
import { scratchWorkspace } from '../../support/tiny-workspace.ts';

async function given() {
  const workspace = scratchWorkspace();
  const bookId = await addText(workspace, '渡口', '船来了。');
  // Only its manifest is read.
  const addModel = (shipped, name) =>
    cpSync(join('native-models', shipped, 'manifest.json'), join(modelsFolder(workspace), name, 'manifest.json'));
  const run = (task, work = async () => 'done') => followingInputs(workspace, task, new AbortController().signal, work);
  return { workspace, bookId, addModel, run };
}

test('a job follows its model and its book through a rename, even one that trips it', async () => {
  const { workspace, bookId, addModel, run } = await given();
  addModel('ud', '甲');
  const task = withInputs(workspace, { kind: 'compare', model: '甲', bookId, domains: [] });
  let tries = 0;
  const work = async () => {
    if (tries++ > 0) return findModel(workspace, task.model).checksum;
    renameModel(workspace, '甲', '乙');
    addModel('pku', '甲');
    throw new Error('tripped');
  };
  expect(await run(task, work)).toBe(findModel(workspace, '乙').checksum);
  renameBook(workspace, bookId, '新渡口');
  expect(titleOfBooks(workspace, task)).toBe('新渡口');
  await expect(run(task, () => Promise.reject(new Error('its own')))).rejects.toThrow('its own');
});

test('a job that the first release stored follows a rename too', async () => {
  const { workspace, bookId, addModel, run } = await given();
  addModel('ud', '甲');
  const stored = { kind: 'compare', model: '甲', bookId, domains: [] };
  const id = insertJob(workspace.db, { kind: 'compare', title: '渡口', subject: '' }, stored);
  renameModel(workspace, '甲', '乙');
  expect(await run(selectJobPart(workspace.db, id, 'task'))).toBe('done');
});

test('a job fails by the name of what was removed, before or while it runs', async () => {
  const { workspace, bookId, addModel, run } = await given();
  addModel('ud', '甲');
  const task = withInputs(workspace, { kind: 'index', model: '甲', domain: 'S', bookIds: [bookId] });
  removeModel(workspace, '甲');
  const stranger = { ...task, model: task.model.replace(/.{64}$/, '0'.repeat(64)) };
  await expect(run(stranger)).rejects.toThrow('“甲” has been removed');
  const work = async () => {
    removeBook(workspace, bookId);
    throw new Error('tripped');
  };
  await expect(run(task, work)).rejects.toThrow('渡口 has been removed');
  await expect(run({ kind: 'adapt', runId: 1 })).rejects.toMatchObject({ code: 'adaptionRemoved' });
});

test('a file that changed while its job waited is named, and taken as it is at the next try', async () => {
  const { workspace, run } = await given();
  const gold = join(scratchFolder(), '金.txt');
  cpSync(CORPUS_PATH, gold);
  const [evaluation, training, batch] = [
    { kind: 'evaluate', gold, choices: [] },
    { kind: 'train', corpora: [gold], dev: CORPUS_PATH },
    { kind: 'batch', model: 'pku', tasks: [{ input: gold }] },
  ].map((task) => withInputs(workspace, task));
  appendFileSync(gold, '\n');
  for (const task of [evaluation, training]) await expect(run(task)).rejects.toThrow('金.txt has changed');
  expect([await run(batch), hasChanged(batch, gold)]).toEqual(['done', true]);
  expect(await run(withInputs(workspace, evaluation))).toBe('done');
});
