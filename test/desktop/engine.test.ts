// The desktop app on the double, with the real engine in a child process.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, vi } from 'vitest';
import { readBugLog } from '../../main/store/bug-log.ts';
import { withConnection } from '../../main/store/database.ts';
import { jobState, launchDesktop, openPage } from '../support/electron/launch.ts';
import { fileOnDisk } from '../support/electron/page.ts';
import { serveHub, serveProxy } from '../support/hub.ts';
import { PARAGRAPHS, scratchFolder } from '../support/texts.ts';

const PKU = { model: 'pku', domain: 'S' };
const PATIENTLY = { timeout: 60_000 };

type Desktop = Awaited<ReturnType<typeof launchDesktop>>;

const dropOf = (path: string) => ({ files: [fileOnDisk(path)] }) as unknown as DataTransfer;

/** Starts a batch that lasts longer than any test. */
async function startLongJob({ host, api, dialog }: Desktop) {
  const [books, results] = [scratchFolder(), scratchFolder()];
  for (let n = 0; n < 300; n++) writeFileSync(join(books, `${n}.txt`), `${PARAGRAPHS.join('\n')}\n`.repeat(20));
  dialog.showOpenDialog.mockResolvedValue({ filePaths: [results] });
  const [source] = await host.receiveDrop(dropOf(books));
  const destination = String((await host.chooseDestination({ kind: 'folder', name: '结果' }))?.handle);
  const output = { destination, format: 'tagged', separator: '_', byChapter: false, overwrite: false } as const;
  return api().startBatch({ ...PKU, handles: [source.handle], output });
}

it('takes a dropped book to the file chosen for its export, by handles alone', async () => {
  const folder = scratchFolder();
  const [book, result] = [join(folder, '渡 口.txt'), join(folder, '结 果.txt')];
  writeFileSync(book, PARAGRAPHS[0]);
  const { host, api, dialog, shell, window, powerSaveBlocker } = await launchDesktop(scratchFolder());

  const sources = await host.receiveDrop(dropOf(book));
  expect(JSON.stringify(sources)).not.toContain(folder);
  await expect(api().addBook({ source: { handle: book } })).rejects.toMatchObject({ code: 'handleUnknown' });
  const { id: bookId } = await api().addBook({ source: sources[0] });

  dialog.showSaveDialog.mockResolvedValue({ filePath: result });
  const destination = String((await host.chooseDestination({ kind: 'file', name: '渡 口.txt' }))?.handle);
  const output = { destination, format: 'plain', separator: '_', byChapter: false, overwrite: false } as const;
  const overInput = api().startExport({ ...PKU, bookId, output: { ...output, destination: sources[0].handle } });
  await expect(overInput).rejects.toMatchObject({ code: 'handleUnknown' });
  const id = await api().startExport({ ...PKU, bookId, output });
  await expect.poll(() => jobState(api(), id), PATIENTLY).toBe('done');
  expect(readFileSync(result, 'utf8').replace(/\s/g, '')).toBe(PARAGRAPHS[0].replace(/\s/g, ''));

  await host.deliver(await api().jobDestination({ id }));
  expect(shell.showItemInFolder).toHaveBeenCalledWith(result);
  expect(window.setProgressBar).toHaveBeenLastCalledWith(-1);
  expect([powerSaveBlocker.started, powerSaveBlocker.active.size]).toEqual([1, 0]);
});

it("gives the engine the user's environment with telemetry off, and a reloaded page a new port", async () => {
  vi.stubEnv('ORT_DISABLE_TELEMETRY', undefined);
  const { window, utilityProcess } = await launchDesktop(scratchFolder());
  expect(utilityProcess.all[0].env).toMatchObject({ PATH: process.env.PATH, ORT_DISABLE_TELEMETRY: '1' });

  await window.loadURL(window.webContents.mainFrame.url);
  const { api, connections } = await openPage(window.page);
  expect(await api().overview()).toMatchObject({ books: [] });
  expect(connections).toMatchObject([{ state: 'connected', restarted: false }]);
});

it('restarts an engine that dies in a job, which can then be resumed', async () => {
  const desktop = await launchDesktop(scratchFolder());
  const { api, host, connections, utilityProcess, powerSaveBlocker, window } = desktop;
  const book = join(scratchFolder(), '书.txt');
  writeFileSync(book, PARAGRAPHS[0]);
  const [source] = await host.receiveDrop(dropOf(book));
  const id = await startLongJob(desktop);
  expect([...powerSaveBlocker.active.values()]).toEqual(['prevent-app-suspension']);

  await utilityProcess.all[0].crash();
  await expect.poll(() => connections.slice(1)).toMatchObject([{ state: 'stopped' }, { restarted: true }]);
  expect(powerSaveBlocker.active.size).toBe(0);
  expect(window.setProgressBar).toHaveBeenLastCalledWith(-1);
  expect(await jobState(api(), id)).toBe('interrupted');
  expect(await api().previewBook({ source })).toMatchObject({ encoding: 'UTF-8' });

  await api().resumeJob({ id });
  await expect.poll(() => window.setProgressBar.mock.lastCall?.[0], PATIENTLY).toBeGreaterThan(0);
});

it('gives up, with the reason, on an engine that keeps dying', async () => {
  const workspace = scratchFolder();
  const { utilityProcess, dialog, app } = await launchDesktop(workspace);
  for (const turn of [0, 1, 2]) await utilityProcess.all[turn].crash();
  expect(utilityProcess.all).toHaveLength(3);
  expect(dialog.showErrorBox).toHaveBeenCalledWith('Jianjin', expect.stringContaining('(killed)'));
  expect(app.exitCode).toBe(1);
  expect(readBugLog(workspace).match(/^killed/gm)).toHaveLength(3);
});

it("downloads through the system's proxy", async () => {
  const hub = await serveHub(scratchFolder());
  const proxy = await serveProxy(hub);
  const { api, session } = await launchDesktop(scratchFolder());
  session.defaultSession.resolveProxy.mockResolvedValue(`PROXY ${proxy.host}`);
  const id = await api().startDownload({ model: 'pku-large', mirror: hub.url });
  await expect.poll(() => jobState(api(), id), PATIENTLY).toContain('HTTP 404');
  expect(proxy.asked).toEqual([expect.stringContaining(hub.url)]);
});

it("says in the user's language why a workspace can't be opened, and doesn't try again", async () => {
  const workspace = scratchFolder();
  withConnection(join(workspace, 'jianjin.sqlite'), (db) => db.pragma('user_version = 1000'));
  const { host, app, dialog, utilityProcess } = await launchDesktop(workspace);
  host.setLanguage('zh');
  await utilityProcess.all[0].exited;
  expect(dialog.showErrorBox).toHaveBeenCalledExactlyOnceWith('渐进', expect.stringContaining(workspace));
  expect([app.exitCode, utilityProcess.all.length]).toEqual([1, 1]);
});

it('quits without a question when idle, and takes that ending for no crash', async () => {
  const { api, app, dialog, utilityProcess } = await launchDesktop(scratchFolder());
  await api().overview();
  app.quit();
  await utilityProcess.all[0].exited;
  expect([app.exitCode, utilityProcess.all.length]).toEqual([0, 1]);
  expect(dialog.showMessageBox).not.toHaveBeenCalled();
});

it('asks before quitting in a job, and keeps the job for next time', async () => {
  const workspace = scratchFolder();
  const desktop = await launchDesktop(workspace);
  const { api, app, dialog, window, utilityProcess } = desktop;
  const id = await startLongJob(desktop);
  const answer = (label: string) =>
    dialog.showMessageBox.mockImplementationOnce(async (_window, { buttons }) => ({
      response: buttons.indexOf(label),
    }));

  answer('Keep Working');
  expect([window.close(), window.close()]).toEqual([false, false]);
  expect(await jobState(api(), id)).toBe('running');
  expect(dialog.showMessageBox).toHaveBeenCalledOnce();
  expect(app.exitCode).toBeUndefined();

  answer('Quit');
  app.quit();
  await utilityProcess.all[0].exited;
  expect(app.exitCode).toBe(0);
  expect(await jobState((await launchDesktop(workspace)).api(), id)).toBe('interrupted');
});
