import { fileURLToPath } from 'node:url';
import { BrowserWindow, nativeTheme, type MessagePortMain } from 'electron';
import type { Notice } from '../../preload/bridge.ts';
import { APP_URL } from './session.ts';

const PRELOAD = fileURLToPath(new URL('../../preload/index.cjs', import.meta.url));

export function openWindow(): BrowserWindow {
  const window = new BrowserWindow({
    title: 'Jianjin',
    width: 1240,
    height: 820,
    minWidth: 760,
    minHeight: 520,
    // Shown at once, in the page's colour, since on Wayland `ready-to-show` may never come.
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#191b1d' : '#faf8f3',
    webPreferences: {
      preload: PRELOAD,
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  });
  window.webContents.on('will-navigate', (event) => {
    if (event.url.split('#')[0] !== APP_URL) event.preventDefault();
  });
  window.webContents.setWindowOpenHandler(() => ({ action: 'deny' }));
  void window.loadURL(APP_URL);
  return window;
}

export function notify(window: BrowserWindow, notice: Notice, ports: MessagePortMain[] = []): void {
  window.webContents.postMessage('notice', notice, ports);
}
