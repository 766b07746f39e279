import { Command } from 'commander';
import type { RuntimeRequest } from '../service/devices/runtime.ts';
import type { Workspace } from '../store/workspace.ts';
import { withWorkspace, runtimeOf, wholeNumber, withRuntimeOptions } from './options.ts';

interface ServeFlags extends RuntimeRequest {
  port?: number;
}

export function serveCommand(): Command {
  return withRuntimeOptions(new Command('serve'))
    .description('serve the app to a browser on this machine, or through an SSH tunnel')
    .option('--port <number>', 'the port, or 0 for any (default: 7317 if it is free)', wholeNumber(0, 65_535))
    .action((options: ServeFlags, command: Command) =>
      withWorkspace(command, (workspace) => serve(workspace, options)),
    );
}

async function serve(workspace: Workspace, { port, ...request }: ServeFlags): Promise<void> {
  const { folder } = workspace;
  if (request.device) await runtimeOf(workspace, request); // Refuses a device that isn't there.
  const { HandleTable } = await import('../service/rpc/handles.ts');
  const { openService } = await import('../service/service.ts');
  const { startServer } = await import('../web/server.ts');
  const { Transfers } = await import('../web/transfers.ts');

  const handles = new HandleTable();
  const service = await openService({ workspace: folder, handles, ...request });
  try {
    const transfers = new Transfers(folder, handles);
    await transfers.removeExpired();
    const server = await startServer(service, transfers, port);
    const interrupted = interruption();
    console.error('Open this address in a browser, and keep it to yourself. Ctrl+C stops Jianjin.');
    console.log(server.url);
    await interrupted;
    await server.close();
  } finally {
    await service.close();
  }
}

/** Resolves at the first Ctrl+C or request to end. A second of the same kind ends the process at once. */
function interruption(): Promise<unknown> {
  return new Promise((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, resolve);
  });
}
