import { app, type BrowserWindow, type Event } from 'electron';
import type { Dialogs } from './dialogs.ts';
import type { Engine } from './engine.ts';

/** Closing the window quits. Either way, a running job gets a question first and the engine a clean ending. */
export function guardQuit(window: BrowserWindow, engine: Engine, dialogs: Dialogs): void {
  let state: 'open' | 'leaving' | 'closed' = 'open';

  async function leave(): Promise<void> {
    state = 'leaving';
    if (engine.isBusy && !(await dialogs.confirmQuit())) {
      state = 'open';
      return;
    }
    await engine.close();
    state = 'closed';
    app.quit();
  }

  function intercept(event: Event): void {
    if (state !== 'closed') event.preventDefault();
    if (state === 'open') void leave();
  }

  window.on('close', intercept);
  app.on('before-quit', intercept);
}
