import { expect, onTestFinished, test, vi } from 'vitest';
import { unlessAbandoned } from '../../../main/engine/abandonment.ts';
import { hitCount } from '../../../main/service/counts/concordance.ts';
import { OpenQuestions } from '../../../main/service/rpc/open-questions.ts';
import { Tickets } from '../../../main/service/rpc/tickets.ts';
import { addTagged, FERRY } from '../../support/counting.ts';
import { scratchWorkspace } from '../../support/tiny-workspace.ts';

test('a search stops wherever it is abandoned, and the next is whole', async () => {
  const workspace = scratchWorkspace();
  const { scope } = await addTagged(workspace, '渡口', FERRY);
  const count = () => workspace.read(() => hitCount(workspace, { ...scope, search: '船' }).hits);
  for (let checks = 0; checks <= FERRY.length; checks++) {
    let left = checks;
    expect(() => unlessAbandoned(() => left-- === 0, count)).toThrow('stopped');
  }
  expect(count()).toBe(3);
});

test('a page hears of a long wait and of its end, and can abandon all that it waits for', async () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const [tickets, heard] = [new Tickets(), []];
  const [ours, theirs] = [
    new OpenQuestions(tickets, (isSlow) => heard.push(isSlow)),
    new OpenQuestions(tickets, String),
  ];
  const slowly = (ticket) => new Promise((done) => setTimeout(() => done(tickets.isAbandoned(ticket)), 1000));
  const asked = Promise.all([ours.ask(1, slowly), ours.ask(undefined, slowly), theirs.ask(1, slowly)]);
  await vi.advanceTimersByTimeAsync(200);
  expect(heard).toEqual([]);
  await vi.advanceTimersByTimeAsync(300);
  expect(heard).toEqual([true]);
  ours.abandon();
  await vi.advanceTimersByTimeAsync(500);
  expect(await asked).toEqual([true, true, false]);
  expect(heard).toEqual([true, false]);
});
