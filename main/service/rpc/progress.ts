import { appProblems } from '../../engine/errors/app.ts';
import type { OnProgress } from '../../engine/progress.ts';
import type { Tickets } from './tickets.ts';

export interface ProgressListener {
  progressed(ticket: number, fraction: number): void;
}

const PROGRESS_EVERY_MS = 100;

/** Tells the service how far a call is, and throws once that is abandoned. */
export function progressOf(tickets: Tickets, ticket: number | undefined, service: ProgressListener): OnProgress {
  let [toldAt, most] = [performance.now(), 0];
  return (fraction) => {
    if (!ticket) return;
    if (tickets.isAbandoned(ticket)) throw appProblems.abandoned();
    most = Math.max(most, fraction);
    if (performance.now() < toldAt + PROGRESS_EVERY_MS) return;
    toldAt = performance.now();
    service.progressed(ticket, most);
  };
}
