// Electron's main process. It holds the window, and leaves all work to the engine's process.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { app, dialog, Menu } from 'electron';
import type { Language } from '../contract/host.ts';
import { failureOf } from '../contract/problem.ts';
import { HandleTable } from '../service/rpc/handles.ts';
import { logBugs, logEnding } from '../store/bug-log.ts';
import { openWorkspace } from '../store/workspace.ts';
import { activityDisplay } from './activity.ts';
import { Dialogs } from './dialogs.ts';
import { Engine } from './engine.ts';
import { applicationMenu, editMenu } from './menu.ts';
import { guardQuit } from './quit.ts';
import { answerRequests } from './requests.ts';
import { confineSession, registerScheme } from './session.ts';
import { notify, openWindow } from './window.ts';

const workspace = openWorkspace();

logBugs(workspace.folder, 'desktop');
process.on('unhandledRejection', failureOf);

if (claimWorkspace()) {
  registerScheme();
  // An await at the top level would keep the app from ever becoming ready.
  void app.whenReady().then(run);
} else {
  app.quit();
}

/** The single-instance lock belongs to Electron's data folder. With that in the workspace, each has one window. */
function claimWorkspace(): boolean {
  const folder = join(workspace.folder, 'desktop');
  try {
    workspace.explained(() => mkdirSync(folder, { recursive: true }));
  } catch (error) {
    const { en, zh } = failureOf(error).wording;
    // The system's language is not known until the app is ready.
    dialog.showErrorBox('Jianjin', `${en}\n\n${zh}`);
    app.exit(1);
    return false;
  }
  app.setPath('userData', folder);
  return app.requestSingleInstanceLock();
}

function run(): void {
  confineSession();
  const window = openWindow();
  const handles = new HandleTable();
  const dialogs = new Dialogs(window, handles);
  const engine = new Engine(workspace.folder, handles, {
    onActivity: activityDisplay(window),
    onStopped: () => notify(window, { notice: 'stopped' }),
    onRestarted: connect,
    onFailed(wording) {
      dialogs.showFailure(wording);
      app.exit(1);
    },
  });

  function connect(): void {
    const port = engine.openPort();
    if (port) notify(window, { notice: 'connected' }, [port]);
  }

  function setLanguage(language: Language): void {
    dialogs.language = language;
    Menu.setApplicationMenu(applicationMenu(language, (command) => notify(window, { notice: 'menu', command })));
  }

  setLanguage(app.getLocale().startsWith('zh') ? 'zh' : 'en');
  answerRequests(window, { handles, dialogs, connect, setLanguage });
  guardQuit(window, engine, dialogs);
  window.webContents.on('context-menu', (_event, { isEditable, selectionText }) => {
    if (isEditable || selectionText) editMenu(dialogs.language, isEditable).popup({ window });
  });
  app.on('child-process-gone', (_event, details) => logEnding(workspace.folder, details.type, details));
  app.on('render-process-gone', (_event, _contents, details) => logEnding(workspace.folder, 'Page', details));
  app.on('second-instance', () => {
    if (window.isMinimized()) window.restore();
    window.show();
  });
}
