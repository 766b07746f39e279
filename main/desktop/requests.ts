// Answers the preload's requests, and only those of the app's own page.
import { ipcMain, shell, type BrowserWindow, type IpcMainInvokeEvent } from 'electron';
import type { BridgeOutcome, Requests } from '../../preload/bridge.ts';
import { failureOf } from '../contract/problem.ts';
import { hostProblems } from '../engine/errors/hosts.ts';
import type { HandleTable } from '../service/rpc/handles.ts';
import type { Dialogs } from './dialogs.ts';
import { APP_URL } from './session.ts';

interface Answerers extends Pick<Requests, 'connect' | 'setLanguage'> {
  handles: HandleTable;
  dialogs: Dialogs;
}

export function answerRequests(window: BrowserWindow, { handles, dialogs, connect, setLanguage }: Answerers): void {
  const requests: Requests = {
    connect,
    setLanguage,
    addDropped: (path) => (path ? handles.addSource(path) : Promise.reject(hostProblems.dropNotOnDisk())),
    chooseSources: (request) => dialogs.chooseSources(request),
    chooseDestination: (request) => dialogs.chooseDestination(request),
    save: (name, content) => dialogs.save(name, content),
    reveal: async (handle) => shell.showItemInFolder(await handles.destinationPath(handle)),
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

async function outcomeOf(answer: () => unknown): Promise<BridgeOutcome<unknown>> {
  try {
    return { value: await answer() };
  } catch (error) {
    return { failure: failureOf(error) };
  }
}
