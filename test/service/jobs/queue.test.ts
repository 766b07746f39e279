import { setImmediate } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { appProblems } from '../../../main/engine/errors/app.ts';
import { JobQueue } from '../../../main/service/jobs/queue.ts';
import { openWorkspace } from '../../../main/store/workspace.ts';
import { scratchFolder } from '../../support/texts.ts';

const adapt = (runId: number) => ({ kind: 'adapt', runId }) as const;
const COMPARE = { kind: 'compare', model: 'm', bookId: 1, domains: ['S', 'ST_1'] };

/** A queue whose jobs end when the test says so. */
function queueIn(folder = scratchFolder()) {
  const workspace = openWorkspace(folder);
  onTestFinished(() => workspace.close());
  const running = new Map();
  const discarded: unknown[] = [];
  const runner = {
    run: (id) => new Promise((resolve, reject) => running.set(id, { resolve, reject })),
    stop: async (id) => running.get(id).resolve({ state: 'paused' }),
    discard: async (task) => void discarded.push(task),
  };
  const queue = new JobQueue(workspace, runner, { changed() {}, advanced() {} });
  onTestFinished(() => queue.close());
  const states = () =>
    setImmediate().then(() =>
      queue
        .list()
        .map(({ state }) => state)
        .reverse(),
    );
  return { folder, queue, running, discarded, states };
}

test('runs one job a lane, in order, and a failure does not hold up the next', async () => {
  const { queue, running, states } = queueIn();
  for (const task of [adapt(1), adapt(2), COMPARE]) await queue.add(task, 'title');
  expect(await states()).toEqual(['running', 'waiting', 'running']);

  running.get(1).reject(appProblems.threadStopped('exit'));
  running.get(3).resolve({ state: 'done', result: { words: 7 } });
  expect(await states()).toEqual(['failed', 'running', 'done']);
  expect(queue.list()[2].problem).toEqual(appProblems.threadStopped('exit').wording);
  expect(queue.resultOf(3, 'compare')).toEqual({ words: 7 });
  expect(() => queue.resultOf(3, 'evaluate')).toThrow('no longer on the list');

  queue.resume(1);
  expect(await states()).toEqual(['waiting', 'running', 'done']);
  expect(queue.list()[2].problem).toBeUndefined();
});

test('the last scores stay until an evaluation gives new ones', async () => {
  const { queue, running, states } = queueIn();
  const evaluate = () => queue.add({ kind: 'evaluate', gold: import.meta.filename, choices: [] }, 'gold', 'scores');
  const first = await evaluate();
  running.get(first).resolve({ state: 'done', result: { words: 7 } });
  await states();
  running.get(await evaluate()).reject(appProblems.threadStopped('exit'));
  expect(await states()).toEqual(['done', 'failed']);
  expect(queue.resultOf(first, 'evaluate')).toEqual({ words: 7 });

  const last = await evaluate();
  running.get(last).resolve({ state: 'done', result: { words: 8 } });
  expect(await states()).toEqual(['done']);
  expect(queue.resultOf(last, 'evaluate')).toEqual({ words: 8 });
});

test('after a restart, running and waiting jobs are interrupted, and a paused one stays paused', async () => {
  const { folder, queue } = queueIn();
  for (const runId of [1, 2, 3]) await queue.add(adapt(runId), 'title');
  await queue.pause(1);
  await queue.close();

  const restarted = queueIn(folder);
  expect(await restarted.states()).toEqual(['paused', 'interrupted', 'interrupted']);
  expect(restarted.queue.fraction).toBeUndefined();
  restarted.queue.resume(3);
  await restarted.queue.pause(2);
  expect(await restarted.states()).toEqual(['paused', 'paused', 'running']);
  restarted.queue.advance(3, { fraction: 0.25 });
  expect(restarted.queue.fraction).toBe(0.25);
});

test("a second service leaves the first one's jobs alone, until that one stops", async () => {
  const first = queueIn();
  for (const runId of [1, 2]) await first.queue.add(adapt(runId), '渡口', `run ${runId}`);
  const { queue, running, discarded, states } = queueIn(first.folder);
  queue.resume(1);
  for (const meddle of [() => queue.pause(1), () => queue.remove(2), () => queue.add(adapt(1), '渡口', 'run 1')])
    await expect(meddle()).rejects.toMatchObject({ code: 'jobElsewhere' });
  expect([await states(), running.size, discarded]).toEqual([['elsewhere', 'elsewhere'], 0, []]);

  await first.queue.close();
  queue.resume(2);
  expect(await states()).toEqual(['interrupted', 'running']);
});

test('cancelling discards unfinished work, and never finished work', async () => {
  const { queue, running, discarded, states } = queueIn();
  for (const runId of [1, 2]) await queue.add(adapt(runId), 'title');
  running.get(1).resolve({ state: 'done' });
  await states();
  for (const id of [1, 2]) await queue.remove(id);
  expect(discarded).toMatchObject([adapt(2)]);
  expect(await states()).toEqual([]);
});

test('a job replaces an earlier one with its subject, and keeps its checkpoint', async () => {
  const { queue, discarded } = queueIn();
  await queue.add(adapt(1), 'first', 'run 1');
  await queue.add(adapt(1), 'second', 'run 1');
  expect(queue.list()).toMatchObject([{ title: 'second', state: 'running' }]);
  expect(discarded).toEqual([]);
});

test('an index is brought up to date while other tagging goes on', async () => {
  const { queue, states } = queueIn();
  for (const task of [COMPARE, COMPARE, { kind: 'index', model: 'm', domain: 'S', bookIds: [1] }])
    await queue.add(task, 'title');
  expect(await states()).toEqual(['running', 'waiting', 'running']);
});
