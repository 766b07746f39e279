// Work that takes long enough to be queued, followed, paused and resumed.
import type { BatchFile } from '../store/batch-files.ts';
import type { Wording } from './problem.ts';

export type JobKind = 'adapt' | 'train' | 'download' | 'export' | 'batch' | 'evaluate' | 'compare' | 'index';

/**
 * A job is `interrupted` if the app or its engine stopped while the job was waiting or running, and `elsewhere` while
 * another service on the same workspace has it.
 */
export type JobState = 'waiting' | 'running' | 'pausing' | 'elsewhere' | 'paused' | 'interrupted' | 'failed' | 'done';

export interface Progress {
  /** From 0 to 1. */
  fraction: number;
  secondsLeft?: number;
  /** What is being done now. */
  step?: Wording;
  /** Rises whenever the job has stored something that a screen shows: an iteration, or a file's outcome. */
  records?: number;
}

export interface Job {
  id: number;
  kind: JobKind;
  /** The name of the model, book or file that it is about. */
  title: string;
  /** Tells a screen which job is about what it shows: see `subjects`. */
  subject: string;
  state: JobState;
  createdAt: string;
  progress?: Progress;
  problem?: Wording;
}

/**
 * A new job replaces an earlier one with the same subject, though scores stay until there are new ones. A model is
 * known by its checksum, which outlasts its name.
 */
export const subjects = {
  run: (runId: number): string => `run ${runId}`,
  comparison: (checksum: string, bookId: number, domains: string[]): string =>
    `comparison ${checksum} ${bookId} ${domains}`,
  domainScores: (checksum: string): string => `domain scores ${checksum}`,
  encoder: (key: string): string => `encoder ${key}`,
  index: (checksum: string, domain: string, bookIds: number[]): string => `index ${checksum} ${domain} ${bookIds}`,
  modelScores: 'model scores',
};

export interface BatchReport {
  counts: Record<BatchFile['state'], number>;
  /** One page of them. */
  files: BatchFile[];
}
