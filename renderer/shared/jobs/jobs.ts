import type { Job } from '../../../main/contract/jobs.ts';
import { percent, roughly } from '../language.ts';
import { t } from './messages.ts';

export function isActive(job: Job | undefined): boolean {
  return job?.state === 'waiting' || job?.state === 'running' || job?.state === 'pausing';
}

export function statusOf({ state, progress }: Job): string {
  if (state !== 'running' || !progress) return t[state];
  const { fraction, secondsLeft } = progress;
  return secondsLeft === undefined ? percent(fraction) : `${percent(fraction)} · ${t.left(roughly(secondsLeft))}`;
}
