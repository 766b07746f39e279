// The page's one connection to the service.
import { type BirpcReturn, createBirpc } from 'birpc';
import type { Api, PageEvents } from '../../../main/contract/api.ts';
import type { Failure } from '../../../main/contract/problem.ts';
import { wire } from '../../../main/contract/wire.ts';
import { host } from '../host/index.ts';

const ENGINE_STOPPED: Failure = {
  code: 'engineStopped',
  wording: {
    en: 'The engine has stopped. Try again once it is back.',
    zh: '引擎已停止。请等它恢复后重试。',
  },
};

export const connection: { state: 'starting' | 'connected' | 'stopped' } = $state({ state: 'starting' });

let remote: BirpcReturn<Api, PageEvents> | undefined = $state.raw();

/** A query that calls this is asked again when the engine comes back, since it reads `remote`. */
export const api = new Proxy({} as Api, {
  get: (_, method: keyof Api) => (request: never) => remote?.$call(method, request) ?? Promise.reject(ENGINE_STOPPED),
});

export function connect(events: PageEvents): void {
  host.connect((change) => {
    remote?.$rejectPendingCalls(({ reject }) => reject(Object.assign(new Error(), ENGINE_STOPPED)));
    remote = change.state === 'connected' ? createBirpc<Api, PageEvents>(events, wire(change.channel)) : undefined;
    connection.state = change.state;
    if (remote) events.changed();
  });
}
