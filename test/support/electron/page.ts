// The renderer's side of the double: runs the built preload under the sandbox's rules.
import { EventEmitter } from 'node:events';
import { readFileSync } from 'node:fs';
import { compileFunction } from 'node:vm';
import { clone, MessagePortMain } from './ports.js';

type Invoke = (channel: string, details: unknown[]) => Promise<unknown>;

const PATH = Symbol.for('path on disk');

/** A File as a drop from the desktop gives it: only `webUtils` knows its path. */
export function fileOnDisk(path: string) {
  return Object.assign(new File([], path), { [PATH]: path });
}

export class PageWindow extends EventTarget {
  #ipcRenderer = new EventEmitter();
  #ports: MessagePortMain[] = [];

  constructor(preload: string, invoke: Invoke) {
    super();
    const electron = {
      ipcRenderer: Object.assign(this.#ipcRenderer, {
        invoke: async (channel: string, ...details: unknown[]) => invoke(channel, clone(details)),
      }),
      webUtils: {
        getPathForFile(file: File) {
          if (!(file instanceof File)) throw new TypeError('getPathForFile expected a File');
          return Reflect.get(file, PATH) ?? '';
        },
      },
      contextBridge: {
        exposeInMainWorld: (name: string, api: object) => Object.assign(this, { [name]: bridged(api) }),
      },
    };
    const require = (name: string) => {
      if (name !== 'electron') throw new Error(`A sandboxed preload can't require ${name}`);
      return electron;
    };
    const scope = { require, exports: {}, window: this, Buffer: undefined };
    compileFunction(readFileSync(preload, 'utf8'), Object.keys(scope))(...Object.values(scope));
  }

  /** What `webContents.postMessage` sends. */
  receive(channel: string, message: unknown, transfer: unknown[]) {
    const ports = MessagePortMain.transfer(transfer);
    this.#ports.push(...ports);
    const data = clone(message);
    setImmediate(() => this.#ipcRenderer.emit(channel, { ports: ports.map(domPort) }, data));
  }

  postMessage(message: unknown, _origin: string, ports: unknown[] = []) {
    const event = Object.assign(new Event('message'), { data: clone(message), ports, source: this });
    setImmediate(() => this.dispatchEvent(event));
  }

  unload() {
    for (const port of this.#ports) port.close();
  }
}

/** Results are copied, so a port can't cross, and an error keeps only its message. */
function bridged(api: object) {
  const crossing = Object.entries(api).map(([name, call]) => [
    name,
    (...details: unknown[]) => call(...details).then(clone, ({ message }: Error) => Promise.reject(new Error(message))),
  ]);
  return Object.fromEntries(crossing);
}

/** A page's MessagePort whose other end is a MessagePortMain. */
export function domPort(port: MessagePortMain) {
  return {
    postMessage(message: unknown, transfer: unknown[] = []) {
      const losesMessage = transfer.some((item) => item instanceof ArrayBuffer);
      if (!losesMessage) port.postMessage(message);
    },
    set onmessage(listener: (event: { data: unknown }) => void) {
      port.on('message', listener);
      port.start();
    },
  };
}
