// Answers the preload's requests, and only those of the app's own page.
import { ipcMain, shell, type BrowserWindow, type IpcMainInvokeEvent } from 'electron';
import type { Outcome, Requests } from '../../preload/bridge.ts';
import { failureOf } from '../contract/problem.ts';
import { hostProblems } from '../engine/errors/hosts.ts';
import type { Grants } from '../service/grants.ts';
import type { Dialogs } from './dialogs.ts';
import { APP_URL } from './session.ts';

interface Answerers extends Pick<Requests, 'connect' | 'setLanguage'> {
  grants: Grants;
  dialogs: Dialogs;
}

export function answerRequests(window: BrowserWindow, { grants, dialogs, connect, setLanguage }: Answerers): void {
  const requests: Requests = {
    connect,
    setLanguage,
    addDropped: (path) => (path ? grants.addSource(path) : Promise.reject(hostProblems.dropNotOnDisk())),
    chooseSources: (request) => dialogs.chooseSources(request),
    chooseDestination: (request) => dialogs.chooseDestination(request),
    save: (name, content) => dialogs.save(name, content),
    reveal: async (handle) => shell.showItemInFolder(await grants.destinationPath(handle)),
  };

  for (const [name, answer] of Object.entries(requests)) {
    ipcMain.handle(name, (event, ...details: unknown[]) => {
      if (!isFromPage(window, event)) throw new Error(`Refused ${name} from ${event.senderFrame?.url}`);
      return outcomeOf(() => answer(...details));
    });
  }
}

function isFromPage(window: BrowserWindow, { senderFrame }: IpcMainInvokeEvent): boolean {
  return senderFrame === window.webContents.mainFrame && senderFrame.url.startsWith(APP_URL);
}

async function outcomeOf(answer: () => unknown): Promise<Outcome<unknown>> {
  try {
    return { value: await answer() };
  } catch (error) {
    return { failure: failureOf(error) };
  }
}
