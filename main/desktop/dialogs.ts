// Native dialogs. What the user chooses in one comes back as a handle.
import { dirname, extname, join } from 'node:path';
import { app, dialog, type BrowserWindow, type OpenDialogOptions } from 'electron';
import type { DestinationHandle, DestinationRequest, Language, SourceHandle, SourceRequest } from '../contract/host.ts';
import type { Wording } from '../engine/errors/problem.ts';
import { writeFiles } from '../engine/formats/write/files.ts';
import type { HandleTable } from '../service/rpc/handles.ts';
import { plainName } from '../web/paths.ts';
import { LABELS, type Label } from './labels.ts';

export class Dialogs {
  language: Language = 'en';
  readonly #window: BrowserWindow;
  readonly #handles: HandleTable;
  /** Where the user chose last. Left to itself, every dialog opens in Downloads. */
  #folder = app.getPath('documents');

  constructor(window: BrowserWindow, handles: HandleTable) {
    this.#window = window;
    this.#handles = handles;
  }

  async chooseSources({ kind, extensions, multiple }: SourceRequest): Promise<SourceHandle[]> {
    const paths = await this.#askToOpen(kind === 'file' ? 'chooseFiles' : 'chooseFolder', {
      properties: [kind === 'file' ? 'openFile' : 'openDirectory', ...(multiple ? ['multiSelections' as const] : [])],
      filters: extensions && [
        { name: this.#say('suitableFiles'), extensions },
        { name: this.#say('allFiles'), extensions: ['*'] },
      ],
    });
    return Promise.all(paths.map((path) => this.#handles.addSource(path)));
  }

  async chooseDestination({ kind, name }: DestinationRequest): Promise<DestinationHandle | undefined> {
    const path = kind === 'file' ? await this.#askToSave(name) : await this.#askForOutputFolder();
    return path ? this.#handles.addDestination(path, kind) : undefined;
  }

  async save(name: string, content: Uint8Array): Promise<void> {
    const path = await this.#askToSave(name);
    if (path) await writeFiles([{ path, content: [content] }], { overwrite: true, inputs: [] });
  }

  async confirmQuit(): Promise<boolean> {
    const { response } = await dialog.showMessageBox(this.#window, {
      type: 'question',
      title: this.#say('app'),
      message: this.#say('quitQuestion'),
      detail: this.#say('quitDetail'),
      buttons: [this.#say('keepWorking'), this.#say('quit')],
      defaultId: 0,
      cancelId: 0,
    });
    return response === 1;
  }

  showFailure(wording: Wording): void {
    dialog.showErrorBox(this.#say('app'), wording[this.language]);
  }

  async #askToOpen(title: Label, options: OpenDialogOptions): Promise<string[]> {
    const labels = { title: this.#say(title), buttonLabel: this.#say('choose') };
    const { canceled, filePaths } = await dialog.showOpenDialog(this.#window, {
      ...labels,
      ...options,
      defaultPath: this.#folder,
    });
    if (canceled) return [];
    this.#folder = dirname(filePaths[0]);
    return filePaths;
  }

  async #askForOutputFolder(): Promise<string | undefined> {
    const [path] = await this.#askToOpen('chooseOutputFolder', { properties: ['openDirectory', 'createDirectory'] });
    return path;
  }

  async #askToSave(name: string): Promise<string | undefined> {
    const extension = extname(name).slice(1);
    const { canceled, filePath } = await dialog.showSaveDialog(this.#window, {
      title: this.#say('save'),
      buttonLabel: this.#say('save'),
      defaultPath: join(this.#folder, plainName(name)),
      // Without a filter, Windows drops the extension when the user types another name.
      filters: extension ? [{ name: extension.toUpperCase(), extensions: [extension] }] : [],
      properties: ['createDirectory', 'showOverwriteConfirmation'],
    });
    if (canceled) return undefined;
    this.#folder = dirname(filePath);
    return filePath;
  }

  #say(label: Label): string {
    return LABELS[label][this.language];
  }
}
