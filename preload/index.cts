// Runs in the sandbox, before the page: one CommonJS file that may require nothing but electron.
import type { Asker, Bridge, Notice, Requests } from './bridge.ts';

// eslint-disable-next-line @typescript-eslint/no-require-imports
const { contextBridge, ipcRenderer, webUtils } = require('electron') as typeof import('electron');

declare const window: { postMessage(notice: Notice, origin: string, ports: unknown[]): void };

function asker<Name extends keyof Requests>(name: Name): Asker<Name> {
  return (...details) => ipcRenderer.invoke(name, ...details);
}

const bridge: Bridge = {
  connect: asker('connect'),
  addDropped: (file) => asker('addDropped')(webUtils.getPathForFile(file)),
  chooseSources: asker('chooseSources'),
  chooseDestination: asker('chooseDestination'),
  reveal: asker('reveal'),
  save: asker('save'),
  setLanguage: asker('setLanguage'),
};

contextBridge.exposeInMainWorld('jianjin', bridge);
ipcRenderer.on('notice', ({ ports }, notice: Notice) => window.postMessage(notice, '*', ports));
