import { failureOf, onBug } from '../../main/contract/problem.ts';
import { api, connection } from '../shared/index.ts';

/** A bug that recurs at every frame must not flood the service. */
const MOST_BUGS = 20;

const unsent: Partial<Error>[] = [];
let count = 0;

/** Sends the page's bugs to the service's log, which keeps nothing of their messages. */
export function logPageBugs(): void {
  onBug((error) => {
    const { name, message, stack } = Object(error) as Partial<Error>;
    if (count++ < MOST_BUGS) unsent.push({ name, message, stack });
    sendPageBugs();
  });
  window.addEventListener('error', ({ error }) => error && failureOf(error));
  window.addEventListener('unhandledrejection', ({ reason }) => failureOf(reason));
}

/** Those from before the service was there wait for it. */
export function sendPageBugs(): void {
  if (connection.state !== 'connected') return;
  for (const bug of unsent.splice(0)) api.logBug(bug).catch(() => undefined);
}
