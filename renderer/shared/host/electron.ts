// The host in Electron, reached through what the preload exposes.
import type { Channel } from '../../../main/contract/host.ts';
import type { Bridge, Notice, BridgeOutcome } from '../../../preload/bridge.ts';
import { type Host, HostError } from './host.ts';

export function electronHost(bridge: Bridge): Host {
  return {
    delivery: 'reveal',

    connect(listener) {
      let restarted = false;
      onNotice(({ notice }, [port]) => {
        if (notice === 'connected') listener({ state: 'connected', channel: channelOver(port), restarted });
        if (notice === 'stopped') {
          restarted = true;
          listener({ state: 'stopped' });
        }
      });
      void bridge.connect();
    },

    receiveDrop: (data) => Promise.all([...data.files].map((file) => valueOf(bridge.addDropped(file)))),
    chooseSources: (request) => valueOf(bridge.chooseSources(plain(request))),
    chooseDestination: (request) => valueOf(bridge.chooseDestination(plain(request))),
    deliver: ({ handle }) => valueOf(bridge.reveal(handle)),
    save: async (name, content) => valueOf(bridge.save(name, new Uint8Array(await content.arrayBuffer()))),

    onMenuCommand: (listener) =>
      onNotice((notice) => {
        if (notice.notice === 'menu') listener(notice.command);
      }),
    setLanguage: (language) => void bridge.setLanguage(language),
  };
}

function onNotice(listener: (notice: Notice, ports: readonly MessagePort[]) => void): void {
  window.addEventListener('message', ({ source, data, ports }) => {
    // The preload shares the page's window. A message from any other is not the host's.
    if (source === window) listener(data as Notice, ports);
  });
}

function channelOver(port: MessagePort): Channel {
  return {
    send: (message) => port.postMessage(message),
    onMessage: (listener) => (port.onmessage = ({ data }) => listener(data as string)),
  };
}

async function valueOf<T>(asked: Promise<BridgeOutcome<T>>): Promise<T> {
  const outcome = await asked;
  if ('failure' in outcome) throw new HostError(outcome.failure);
  return outcome.value;
}

/** Svelte's state proxies can't be cloned into another process. */
function plain<T extends object>(request: T): T {
  return JSON.parse(JSON.stringify(request)) as T;
}
