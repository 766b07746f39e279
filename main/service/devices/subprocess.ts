import { spawn } from 'node:child_process';

/** Runs a script in a process of its own. It resolves when that ends, however it does, and kills it at the limit. */
export type RunInSubprocess = (script: string, argument: string, limitMs: number) => Promise<void>;

export const inChildProcess: RunInSubprocess = (script, argument, limitMs) =>
  new Promise((resolve) => {
    spawn(process.execPath, [script, argument], { stdio: 'ignore', timeout: limitMs, killSignal: 'SIGKILL' })
      .once('error', () => resolve())
      .once('exit', () => resolve());
  });
