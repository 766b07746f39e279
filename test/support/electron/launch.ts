import { join } from 'node:path';
import { createBirpc } from 'birpc';
import { expect, onTestFinished, vi } from 'vitest';
import type { Api } from '../../../main/contract/api.ts';
import { wire } from '../../../main/contract/wire.ts';
import { electronHost } from '../../../renderer/shared/host/electron.ts';
import type { Connection } from '../../../renderer/shared/host/host.ts';

type Double = typeof import('./index.ts');

/** Loads a built app's main script on a fresh double, as far as the moment before the app is ready. */
export async function loadMain(workspace: string, appFolder = process.cwd(), prepare?: (electron: Double) => void) {
  vi.resetModules();
  vi.stubEnv('JIANJIN_HOME', workspace);
  const electron = await import('./index.ts');
  const events = ['uncaughtExceptionMonitor', 'unhandledRejection'];
  const own = events.flatMap((event) => process.listeners(event));
  onTestFinished(async () => {
    for (const event of events) {
      for (const listener of process.listeners(event)) if (!own.includes(listener)) process.off(event, listener);
    }
    for (const child of electron.utilityProcess.all) {
      child.removeAllListeners('exit');
      await child.crash();
    }
  });
  prepare?.(electron);
  await import(join(appFolder, 'dist/main/desktop/index.js'));
  return electron;
}

export async function becomeReady({ app }: Double) {
  app.ready = true;
  app.emit('ready');
  await new Promise(setImmediate);
}

/** Runs the whole desktop app but for its screens: main script, engine process, preload and the page's host. */
export async function launchDesktop(workspace: string, appFolder?: string) {
  const electron = await loadMain(workspace, appFolder);
  await becomeReady(electron);
  const [window] = electron.BrowserWindow.all;
  return { ...electron, window, ...(await openPage(window.page)) };
}

export async function openPage(page: object | undefined) {
  vi.stubGlobal('window', page);
  const host = electronHost(Reflect.get(Object(page), 'jianjin'));
  const connections: Connection[] = [];
  let remote: Api;
  host.connect((connection) => {
    connections.push(connection);
    if (connection.state === 'connected') remote = createBirpc<Api>({}, wire(connection.channel));
  });
  await expect.poll(() => connections.length).toBe(1);
  return { host, connections, api: () => remote };
}

export async function jobState(api: Api, id: number) {
  const job = (await api.overview()).jobs.find((each) => each.id === id);
  return job?.problem?.en ?? job?.state;
}
