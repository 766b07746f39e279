// The page's one connection to the service.
import { type BirpcReturn, createBirpc } from 'birpc';
import type { Api, OwnEvents, PageApi, PageEvents } from '../../../main/contract/api.ts';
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

export const connection: { state: 'starting' | 'connected' | 'stopped'; isSlow: boolean } = $state({
  state: 'starting',
  isSlow: false,
});

let remote: BirpcReturn<PageApi, object> | undefined = $state.raw();
let asker: number | undefined;
let askers = 0;
const waiting: Partial<Record<number, Asker>> = {};

/** A query that calls this is asked again when the engine comes back, since it reads `remote`. */
export const api = new Proxy({} as Api, {
  get: (_, method: keyof Api) => (request: never) =>
    remote?.$call(method, ...([request, asker] as unknown as [never])) ?? Promise.reject(ENGINE_STOPPED),
});

/** Whoever waits for some calls: it hears how far they are, and may abandon them. */
export class Asker {
  /** Of a long call, once that has taken a while. */
  fraction: number | undefined = $state();
  readonly #number = ++askers;

  /** It is the asker of the calls that `ask` makes before its first `await`. */
  async ask<Answer>(ask: () => Answer): Promise<Awaited<Answer>> {
    waiting[this.#number] = this;
    try {
      return await askingAs(this.#number, ask);
    } finally {
      Reflect.deleteProperty(waiting, this.#number);
      this.fraction = undefined;
    }
  }

  abandon(): void {
    abandon(this.#number);
  }
}

function askingAs<Answer>(number: number, ask: () => Answer): Answer {
  asker = number;
  try {
    return ask();
  } finally {
    asker = undefined;
  }
}

/** Without a number, every count that the page waits for. */
export function abandon(number?: number): void {
  void remote?.abandon.asEvent(number);
}

export function connect(events: PageEvents): void {
  const own: OwnEvents = {
    slow: (isSlow) => void (connection.isSlow = isSlow),
    progressed: (number, fraction) => void Object.assign(waiting[number] ?? {}, { fraction }),
  };
  host.connect((change) => {
    remote?.$rejectPendingCalls(({ reject }) => reject(Object.assign(new Error(), ENGINE_STOPPED)));
    remote = change.state === 'connected' ? createBirpc({ ...events, ...own }, wire(change.channel)) : undefined;
    connection.isSlow = false;
    connection.state = change.state;
    if (remote) events.changed();
  });
}
