// Stands in for the electron module in every test, since importing the real one starts a download.
// It follows Electron's documentation, and throws where Electron would fail. It is not Electron.
import { EventEmitter } from 'node:events';
import { statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { vi } from 'vitest';
import { PageWindow } from './page.ts';
import { clone, MessagePortMain } from './ports.js';
import { UtilityProcess } from './utility-process.ts';

export { MessageChannelMain } from './ports.js';

/** Emits an event that listeners can prevent, and says whether it went through. */
export function emitPreventable(emitter: EventEmitter, name: string, fields = {}) {
  let allowed = true;
  emitter.emit(name, { ...fields, preventDefault: () => (allowed = false) });
  return allowed;
}

function needReady(what: string) {
  if (!app.ready) throw new Error(`${what} can only be used once the app is ready`);
}

export const app = Object.assign(new EventEmitter(), {
  ready: false,
  exitCode: undefined as number | undefined,
  locale: 'en-GB',
  requestSingleInstanceLock: vi.fn(() => true),
  /** The test emits `ready` after the main script has finished loading, as Electron does. */
  whenReady: () => new Promise((resolve) => app.once('ready', resolve)),
  setPath: vi.fn((_name: string, path: string) => void statSync(path)),
  getPath: (name: string) => join(tmpdir(), name),
  getLocale() {
    needReady('getLocale');
    return app.locale;
  },
  quit() {
    if (emitPreventable(app, 'before-quit') && BrowserWindow.all.every((window) => window.close())) app.exit(0);
  },
  exit: (code: number) => void (app.exitCode ??= code),
});

export const utilityProcess = {
  all: [] as UtilityProcess[],
  fork(script: string, args: string[], options: object) {
    needReady('utilityProcess.fork');
    utilityProcess.all.push(new UtilityProcess(app, script, args, options));
    return utilityProcess.all.at(-1);
  },
};

export const ipcMain = {
  handlers: new Map<string, (event: object, ...details: unknown[]) => unknown>(),
  handle: (channel: string, handler: () => unknown) => void ipcMain.handlers.set(channel, handler),
  async invoke(senderFrame: object | null, channel: string, details: unknown[]) {
    const result = await ipcMain.handlers.get(channel)?.({ senderFrame }, ...details);
    if (result instanceof MessagePortMain) throw new TypeError("A port can't be returned from ipcMain.handle");
    return clone(result);
  },
};

export class BrowserWindow extends EventEmitter {
  static all: BrowserWindow[] = [];
  readonly options;
  page?: PageWindow;
  setProgressBar = vi.fn();
  isMinimized = vi.fn(() => false);
  restore = vi.fn();
  show = vi.fn();
  webContents = Object.assign(new EventEmitter(), {
    mainFrame: { url: '' },
    setWindowOpenHandler: vi.fn(),
    postMessage: (channel: string, message: unknown, ports = []) => this.page?.receive(channel, message, ports),
  });

  constructor(options: { webPreferences: { preload: string } }) {
    super();
    needReady('BrowserWindow');
    this.options = options;
    BrowserWindow.all.push(this);
  }

  async loadURL(url: string) {
    this.page?.unload();
    const frame = (this.webContents.mainFrame = { url });
    this.page = new PageWindow(this.options.webPreferences.preload, (...call) => ipcMain.invoke(frame, ...call));
  }

  close() {
    return emitPreventable(this, 'close');
  }
}

export const protocol = {
  registerSchemesAsPrivileged: vi.fn(() => {
    if (app.ready) throw new Error('Schemes must be registered before the app is ready');
  }),
  handle: vi.fn(() => needReady('protocol.handle')),
};

const defaultSession = {
  setPermissionCheckHandler: vi.fn(),
  setPermissionRequestHandler: vi.fn(),
  setSpellCheckerEnabled: vi.fn(),
  setSpellCheckerLanguages: vi.fn(),
  resolveProxy: vi.fn(async () => 'DIRECT'),
  webRequest: { onBeforeRequest: vi.fn() },
};
export const session = {
  get defaultSession() {
    needReady('session');
    return defaultSession;
  },
};

export const powerSaveBlocker = {
  active: new Map<number, string>(),
  started: 0,
  start(type: string) {
    powerSaveBlocker.active.set(powerSaveBlocker.started, type);
    return powerSaveBlocker.started++;
  },
  stop: (id: number) => powerSaveBlocker.active.delete(id),
};

export const Menu = {
  popup: vi.fn(),
  buildFromTemplate: (items: object[]) => ({ items, popup: () => Menu.popup(items) }),
  setApplicationMenu: vi.fn(),
};

export const dialog = {
  showOpenDialog: vi.fn(),
  showSaveDialog: vi.fn(),
  showMessageBox: vi.fn(),
  showErrorBox: vi.fn(),
};

export const nativeTheme = { shouldUseDarkColors: false };

export const shell = { showItemInFolder: vi.fn() };
