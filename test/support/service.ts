// The service starts its threads from compiled files, so this runs the built one.
import { createBirpc } from 'birpc';
import { expect, onTestFinished } from 'vitest';
import { HandleTable } from '../../dist/main/service/rpc/handles.js';
import { openService } from '../../dist/main/service/service.js';
import { wire } from '../../main/contract/wire.ts';

/** A service on `workspace`, with a page's side of it. */
export async function connect(workspace: string, options = {}) {
  const handles = new HandleTable();
  const service = await openService({ workspace, handles, threads: 1, device: 'cpu', ...options });
  onTestFinished(() => service.close());
  const ends = {};
  const channel = (from, to) => ({
    send: (message) => ends[to](message),
    onMessage: (listener) => (ends[from] = listener),
  });
  service.attach(channel('service', 'page'));
  const api = createBirpc(
    { changed() {}, advanced() {}, slow() {}, progressed() {} },
    wire(channel('page', 'service')),
  );
  const isBusy = ({ state }) => state === 'waiting' || state === 'running';
  const idle = () => expect.poll(async () => (await api.overview()).jobs.some(isBusy), { timeout: 90_000 }).toBe(false);
  return { api, handles, idle, send: ends.service, close: () => service.close() };
}
