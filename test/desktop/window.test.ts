// The window, its menus and its dialogs, on the double.
import { readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { emitPreventable } from '../support/electron/index.ts';
import { becomeReady, launchDesktop, loadMain } from '../support/electron/launch.ts';
import { scratchFolder } from '../support/texts.ts';

const launch = () => launchDesktop(scratchFolder());

interface Item {
  label?: string;
  submenu?: Item[];
  click?: () => void;
}
const itemsOf = (items: Item[]): Item[] => items.flatMap((item) => [item, ...itemsOf(item.submenu ?? [])]);

describe('the page', () => {
  it('is sandboxed, and may neither leave nor open windows', async () => {
    const { window } = await launch();
    expect(window.options.webPreferences).toMatchObject({
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
    });
    const mayVisit = (url: string) => emitPreventable(window.webContents, 'will-navigate', { url });
    expect(['https://example.test/', 'file:///book.html', 'app://jianjin/#reader'].map(mayVisit)).toEqual([
      false,
      false,
      true,
    ]);
    expect(window.webContents.setWindowOpenHandler.mock.lastCall?.[0]({})).toEqual({ action: 'deny' });
  });

  it('has no permission but copying, and no network', async () => {
    const { defaultSession } = (await launch()).session;
    const granted = ['media', 'geolocation', 'clipboard-read', 'clipboard-sanitized-write'].filter((permission) => {
      const reply = vi.fn();
      defaultSession.setPermissionRequestHandler.mock.lastCall?.[0](null, permission, reply);
      return reply.mock.lastCall?.[0] || defaultSession.setPermissionCheckHandler.mock.lastCall?.[0](null, permission);
    });
    expect(granted).toEqual(['clipboard-sanitized-write']);

    const [filter, listener] = defaultSession.webRequest.onBeforeRequest.mock.calls[0];
    expect(filter.urls).toContain('*://*/*');
    expect(await new Promise((reply) => listener({}, reply))).toEqual({ cancel: true });
    expect(defaultSession.setSpellCheckerLanguages).toHaveBeenCalledWith([]);
  });

  it("comes from the app's own scheme, which serves only the renderer", async () => {
    const { protocol, window } = await launch();
    const [, handle] = protocol.handle.mock.calls[0] as unknown as [string, (request: object) => Promise<Response>];
    const page = await handle({ url: window.webContents.mainFrame.url });
    expect(await page.text()).toContain('<title>Jianjin</title>');
    expect(page.headers.get('content-security-policy')).toContain("default-src 'none'");
    for (const url of ['app://jianjin/../main/web/gate.js', 'app://jianjin/..%2fmain/web/gate.js', 'app://other/']) {
      expect((await handle({ url })).status, url).toBe(404);
    }
  });

  it('is the only sender that the main process answers', async () => {
    const { ipcMain, window, dialog } = await launch();
    const { mainFrame } = window.webContents;
    const ask = (frame: object | null) => ipcMain.invoke(frame, 'chooseSources', [{ kind: 'file' }]);
    await expect(ask(null)).rejects.toThrow('Refused');
    await expect(ask({ url: mainFrame.url })).rejects.toThrow('Refused');
    mainFrame.url = 'https://example.test/';
    await expect(ask(mainFrame)).rejects.toThrow('Refused');
    expect(dialog.showOpenDialog).not.toHaveBeenCalled();
  });

  it('takes notices from its own window alone', async () => {
    const { window, connections } = await launch();
    window.page?.dispatchEvent(
      Object.assign(new Event('message'), { data: { notice: 'stopped' }, ports: [], source: {} }),
    );
    expect(connections).toHaveLength(1);
  });
});

describe('menus', () => {
  it("follow the page's language, and send it their commands", async () => {
    const { host, Menu } = await launch();
    const items = () => itemsOf(Menu.setApplicationMenu.mock.lastCall?.[0].items).filter(({ label }) => label);
    const commands: string[] = [];
    host.onMenuCommand((command) => commands.push(command));
    const click = (wanted: string) =>
      items()
        .find(({ label }) => label === wanted)
        ?.click?.();

    expect(items()).toContainEqual(expect.objectContaining({ role: 'zoomIn', accelerator: 'CmdOrCtrl+=' }));
    click('Add Books…');
    host.setLanguage('zh');
    await expect.poll(() => items().filter(({ label }) => !/\p{Script=Han}/u.test(String(label)))).toEqual([]);
    click('阅读');
    await expect.poll(() => commands).toEqual(['addBooks', 'reader']);
  });

  it('offer to copy selected text', async () => {
    const { window, Menu } = await launch();
    window.webContents.emit('context-menu', {}, { isEditable: false, selectionText: '' });
    window.webContents.emit('context-menu', {}, { isEditable: false, selectionText: '渡口' });
    expect(Menu.popup).toHaveBeenCalledExactlyOnceWith([{ role: 'copy', label: 'Copy' }]);
  });
});

describe('dialogs', () => {
  it('take a request held in reactive state, and give handles or nothing', async () => {
    const { host, dialog } = await launch();
    const request = new Proxy({ kind: 'folder' as const, multiple: true }, {});
    const chosen = scratchFolder();
    dialog.showOpenDialog.mockResolvedValueOnce({ canceled: false, filePaths: [chosen] });
    expect(await host.chooseSources(request)).toMatchObject([{ kind: 'folder' }]);
    expect(dialog.showOpenDialog.mock.lastCall?.[1].properties).toEqual(['openDirectory', 'multiSelections']);

    dialog.showOpenDialog.mockResolvedValue({ canceled: true, filePaths: [] });
    expect(await host.chooseSources(request)).toEqual([]);
    expect(await host.chooseDestination({ kind: 'folder', name: '结果' })).toBeUndefined();
    expect(dialog.showOpenDialog.mock.lastCall?.[1].defaultPath).toBe(dirname(chosen));
  });

  it('save a chart where the user says, not where the page does', async () => {
    const { app, host, dialog } = await launch();
    const folder = scratchFolder();
    dialog.showSaveDialog.mockResolvedValueOnce({ filePath: join(folder, '图.svg') });
    await host.save('../../图.svg', new Blob(['<svg/>']));
    expect(dialog.showSaveDialog.mock.lastCall?.[1].defaultPath).toBe(join(app.getPath('documents'), '.._.._图.svg'));
    expect(readFileSync(join(folder, '图.svg'), 'utf8')).toBe('<svg/>');

    dialog.showSaveDialog.mockResolvedValueOnce({ filePath: join(folder, '图.svg', '图.svg') });
    await expect(host.save('图.svg', new Blob([]))).rejects.toMatchObject({ code: 'outputUnwritable' });
    expect(dialog.showSaveDialog.mock.lastCall?.[1].defaultPath).toBe(join(folder, '图.svg'));
  });

  it('explain a drop that is no file on disk, as one made up by a page', async () => {
    const { host } = await launch();
    const drop = { files: [new File([], import.meta.filename)] } as unknown as DataTransfer;
    await expect(host.receiveDrop(drop)).rejects.toMatchObject({
      wording: { zh: expect.stringContaining('不是磁盘上') },
    });
  });
});

describe('starting', () => {
  it('leaves a workspace to the window that already has it', async () => {
    const workspace = scratchFolder();
    const second = await loadMain(workspace, undefined, ({ app }) =>
      app.requestSingleInstanceLock.mockReturnValue(false),
    );
    await becomeReady(second);
    expect([second.app.exitCode, second.BrowserWindow.all, second.utilityProcess.all]).toEqual([0, [], []]);

    const { app, window } = await launchDesktop(workspace);
    expect(app.setPath).toHaveBeenCalledWith('userData', join(workspace, 'desktop'));
    window.isMinimized.mockReturnValue(true);
    app.emit('second-instance');
    expect(window.restore).toHaveBeenCalledBefore(window.show);
    expect(window.options.show).not.toBe(false);
  });

  it("explains a workspace that can't be written", async () => {
    const file = join(scratchFolder(), '文件');
    writeFileSync(file, '');
    const { dialog, app } = await loadMain(file);
    expect(dialog.showErrorBox).toHaveBeenCalledWith('Jianjin', expect.stringContaining(file));
    expect(app.exitCode).toBe(1);
  });
});
