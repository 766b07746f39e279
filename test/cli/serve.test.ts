import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createBirpc } from 'birpc';
import { expect, it, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import type { Api } from '../../main/contract/api.ts';
import { wire } from '../../main/contract/wire.ts';
import { serve } from '../support/serve.ts';
import { scratchFolder } from '../support/texts.ts';

it('answers at the address that it prints, reads no path for a page, and stops at Ctrl+C', async () => {
  const workspace = scratchFolder();
  const { url, stop } = await serve(workspace);
  onTestFinished(async () => void (await stop()));
  const socket = new WebSocket(`${url.replace('http', 'ws')}service`, { origin: new URL(url).origin });
  await once(socket, 'open');
  const api = createBirpc<Api>(
    {},
    wire({
      send: (message) => socket.send(message),
      onMessage: (listener) => socket.on('message', (data) => listener(String(data))),
    }),
  );

  socket.send('not JSON');
  const handle = join(workspace, '日记.txt');
  writeFileSync(handle, '这本日记没有交给渐进。');
  await expect(api.previewBook({ source: { handle } })).rejects.toMatchObject({ code: 'handleUnknown' });

  const { port } = new URL(url);
  await expect(serve(workspace, '--port', port)).rejects.toThrow(`status 1: jianjin: Port ${port} can't be used`);
  // On Windows, one process can only kill another outright.
  expect(await stop('SIGINT')).toBe(process.platform === 'win32' ? null : 0);
});
