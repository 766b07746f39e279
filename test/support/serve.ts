import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { CLI } from './cli.ts';

/** Starts the built `jianjin serve` on a free port. `url` carries the token. */
export function serve(workspace: string, ...options: string[]) {
  return startServing([CLI, 'serve', '--port', '0', ...options], { JIANJIN_HOME: workspace });
}

/** Runs a Node script that serves the app, until it has printed its address. */
export async function startServing(args: string[], env: NodeJS.ProcessEnv) {
  const child = spawn(process.execPath, args, { env: { ...process.env, ...env }, stdio: ['ignore', 'pipe', 'pipe'] });
  const exited = once(child, 'close');
  let stderr = '';
  child.stderr.setEncoding('utf8').on('data', (text) => (stderr += text));

  const { value: url } = await createInterface(child.stdout)[Symbol.asyncIterator]().next();
  if (!url) {
    const [status] = await exited;
    throw new Error(`The server ended with status ${status}: ${stderr}`);
  }
  return {
    url: url as string,
    stderr: () => stderr,
    /** Resolves to the exit status. */
    async stop(signal: NodeJS.Signals = 'SIGTERM'): Promise<number | null> {
      child.kill(signal);
      return (await exited)[0];
    },
  };
}
