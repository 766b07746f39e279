import type { Progress } from '../../contract/jobs.ts';

const REPORT_INTERVAL_MS = 250;
/** Any sooner, a guess at the time left would be noise. */
const GUESS_AFTER_MS = 3000;

/** Thins a job's reports to a few a second, and adds the time left at the pace kept since the first. */
export function paced(send: (progress: Progress) => void, now: () => number = Date.now): (progress: Progress) => void {
  let first: { at: number; fraction: number } | undefined;
  let last: { at: number; records?: number } | undefined;
  return (progress) => {
    const { fraction, records } = progress;
    const at = now();
    first ??= { at, fraction };
    if (last && at - last.at < REPORT_INTERVAL_MS && records === last.records) return;
    last = { at, records };
    const [elapsed, gained] = [at - first.at, fraction - first.fraction];
    const guess = elapsed >= GUESS_AFTER_MS && gained > 0 ? ((1 - fraction) / gained) * (elapsed / 1000) : undefined;
    send({ ...progress, secondsLeft: guess });
  };
}
