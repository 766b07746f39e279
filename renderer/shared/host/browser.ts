// The host in a browser, under jianjin serve. Every address is relative to the page's, which holds the token.
import type { DestinationHandle, SourceHandle } from '../../../main/contract/host.ts';
import { type Connection, type Host, HostError } from './host.ts';
import { pickedByDialog, pickedByDrop, type Picked } from './picked.ts';

const RETRY_MS = 1000;
/** Long enough for the browser to have begun saving a blob. */
const BLOB_LIFE_MS = 60_000;

export const browserHost: Host = {
  delivery: 'download',
  connect,
  receiveDrop: (data) => pickedByDrop(data).then(upload),
  chooseSources: (request) => pickedByDialog(request).then(upload),

  async chooseDestination({ name, kind }) {
    const response = await transfer('POST', 'destination', { name, kind });
    return (await response.json()) as DestinationHandle;
  },

  async deliver({ handle }) {
    const response = await transfer('GET', 'destination', { handle });
    const [, name] = String(response.headers.get('content-disposition')).split("UTF-8''");
    await save(decodeURIComponent(name), await response.blob());
  },

  save,
  // A browser has no menu of the app's own.
  onMenuCommand() {},
  setLanguage() {},
};

function connect(listener: (connection: Connection) => void): void {
  const address = new URL('service', location.href);
  address.protocol = 'ws:';
  let state: Connection['state'] | undefined;

  const open = (): void => {
    const socket = new WebSocket(address);
    socket.onopen = () => {
      const restarted = state === 'stopped';
      state = 'connected';
      listener({
        state,
        restarted,
        channel: {
          send: (message) => socket.send(message),
          onMessage: (receive) => socket.addEventListener('message', ({ data }) => receive(data as string)),
        },
      });
    };
    socket.onclose = () => {
      if (state !== 'stopped') listener({ state: 'stopped' });
      state = 'stopped';
      setTimeout(open, RETRY_MS);
    };
  };
  open();
}

async function upload(picked: Picked[]): Promise<SourceHandle[]> {
  const files = picked.flatMap(({ members }) => members.map(({ file }) => file));
  const [largest] = files.sort((a, b) => b.size - a.size);
  if (largest) await transfer('GET', 'size', { name: largest.name, bytes: String(largest.size) });

  const sources: SourceHandle[] = [];
  for (const { name, kind, members } of picked) {
    const source = (await (await transfer('POST', 'source', { name, kind })).json()) as SourceHandle;
    for (const { path, file } of members) await transfer('PUT', 'source', { handle: source.handle, path }, file);
    sources.push(source);
  }
  return sources;
}

async function transfer(method: string, route: string, query: Record<string, string>, body?: Blob): Promise<Response> {
  const response = await fetch(`transfers/${route}?${new URLSearchParams(query)}`, { method, body }).catch(() => {
    throw new HostError({
      code: 'transferBroken',
      wording: {
        en: 'The transfer broke off. Check that jianjin serve is running and that the file is still there, then try again.',
        zh: '传输中断。请确认 jianjin serve 仍在运行、文件仍在原处，然后重试。',
      },
    });
  });
  if (response.status === 422 || response.status === 500) throw new HostError(await response.json());
  if (!response.ok) throw new Error(await response.text());
  return response;
}

async function save(name: string, content: Blob): Promise<void> {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(content);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), BLOB_LIFE_MS);
}
