// The engine's process: the service, answering each page over a port that the main process hands in.
import { createBirpc } from 'birpc';
import type { MessagePortMain } from 'electron';
import { failureOf } from '../contract/problem.ts';
import { hostProblems } from '../engine/errors/hosts.ts';
import type { Handles, Service } from '../service/host.ts';
import { openService } from '../service/service.ts';
import { logBugs } from '../store/bug-log.ts';
import type { EngineCalls, MainCalls } from './messages.ts';

const [workspace] = process.argv.slice(2);

logBugs(workspace, 'engine');
// A utility process would only warn, and go on in an unknown state.
process.on('unhandledRejection', (error) => {
  throw error;
});

const main = createBirpc<MainCalls, EngineCalls>(
  { close: async () => (await opening).close() },
  {
    post: (message) => process.parentPort.postMessage(message),
    on: (receive) =>
      process.parentPort.on('message', ({ data, ports: [port] }) => (port ? attach(port) : receive(data))),
    eventNames: ['failedToOpen', 'showActivity'],
    timeout: -1,
  },
);

/** A Problem arrives from the main process as a bare Error, so it is made again here. */
const unknownHandle = (): never => {
  throw hostProblems.handleUnknown();
};

const handles: Handles = {
  sourcePath: (handle) => main.sourcePath(handle).catch(unknownHandle),
  destinationPath: (handle) => main.destinationPath(handle).catch(unknownHandle),
  recallDestination: (path, kind) => main.recallDestination(path, kind),
};

const opening: Promise<Service> = openService({
  workspace,
  handles,
  hasLocalPages: true,
  runInSubprocess: (script, argument, limitMs) => main.runInSubprocess(script, argument, limitMs),
  systemProxy: (url) => main.systemProxy(url),
  onActivity: (activity) => void main.showActivity(activity),
});

opening.catch((error: unknown) => main.failedToOpen(failureOf(error).wording));

function attach(port: MessagePortMain): void {
  const answer = (service: Service): void => {
    const detach = service.attach({
      send: (message) => port.postMessage(message),
      onMessage: (listener) => port.on('message', ({ data }) => listener(data as string)),
    });
    port.on('close', detach);
    port.start();
  };
  opening.then(answer, () => port.close());
}
