// The built server in front of a service that only echoes, for tests of the host alone.
import { onTestFinished } from 'vitest';
import { HandleTable } from '../../dist/main/service/rpc/handles.js';
import { startServer } from '../../dist/main/web/server.js';
import { Transfers } from '../../dist/main/web/transfers.js';
import type { Channel } from '../../main/contract/host.ts';
import { scratchFolder } from '../support/texts.ts';

export async function startEchoServer({ port }: { port?: number } = { port: 0 }) {
  const workspace = scratchFolder();
  const attached = new Set<Channel>();
  const service = {
    attach(channel: Channel) {
      attached.add(channel);
      channel.onMessage((message) => channel.send(message));
      return () => attached.delete(channel);
    },
  };
  const handles = new HandleTable();
  const transfers = new Transfers(workspace, handles);
  const server = await startServer(service, transfers, port);
  onTestFinished(() => server.close());
  return { url: server.url as string, workspace, attached, handles, transfers };
}
