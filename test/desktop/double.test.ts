// The double is only worth testing against if it fails where Electron does.
import { once } from 'node:events';
import { setImmediate as turn } from 'node:timers/promises';
import { expect, it, vi } from 'vitest';
import { MessageChannelMain, utilityProcess } from '../support/electron/index.ts';
import { domPort } from '../support/electron/page.ts';

it('holds messages until start(), and gives them as { data }', async () => {
  const { port1, port2 } = new MessageChannelMain();
  const listener = vi.fn();
  port2.on('message', listener);
  port1.postMessage('早');
  await turn();
  expect(listener).not.toHaveBeenCalled();
  port2.start();
  expect(await once(port2, 'message')).toEqual([{ data: '早', ports: [] }]);
});

it('refuses proxies, shared memory, and transfers of anything but a live port', () => {
  const { port1 } = new MessageChannelMain();
  const passed = new MessageChannelMain().port1;
  expect(() => port1.postMessage(new Proxy({}, {}))).toThrow('could not be cloned');
  expect(() => port1.postMessage(new SharedArrayBuffer(1))).toThrow('could not be cloned');
  expect(() => port1.postMessage(null, [new ArrayBuffer(1)])).toThrow('not valid');
  port1.postMessage(null, [passed]);
  expect(() => port1.postMessage(null, [passed])).toThrow('not valid');
});

it("loses a page's message that transfers an ArrayBuffer", async () => {
  const { port1, port2 } = new MessageChannelMain();
  const page = domPort(port1);
  page.postMessage('lost', [new ArrayBuffer(1)]);
  page.postMessage('kept');
  port2.start();
  expect((await once(port2, 'message'))[0].data).toBe('kept');
});

it('forks nothing before the app is ready', () => {
  expect(() => utilityProcess.fork('engine.js', [], {})).toThrow('ready');
});
