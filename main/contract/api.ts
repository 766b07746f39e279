import type { Book, RemovedBook } from './books.ts';
import type { CallAnswer, CallName, CallRequest } from './calls/index.ts';
import type { SavedGroup, Subcorpus } from './counts.ts';
import type { DeviceSummary } from './devices.ts';
import type { History } from './history.ts';
import type { Job, Progress } from './jobs.ts';
import type { AdaptionRun, EncoderSummary, ModelSummary, Settings } from './models.ts';
import type { Wording } from './problem.ts';

export interface Overview {
  /** Left out if the request gave today's `booksStamp`. */
  books?: Book[];
  booksStamp: string;
  /** The latest first. */
  removedBooks: RemovedBook[];
  history: History;
  models: ModelSummary[];
  /** Models that are in the workspace but can't be used. */
  unreadable: { name: string; why: Wording }[];
  encoders: EncoderSummary[];
  subcorpora: Subcorpus[];
  groups: SavedGroup[];
  /** Changes whenever a count may have. */
  countsStamp: string;
  /** The newest first. */
  runs: AdaptionRun[];
  /** The newest first. */
  jobs: Job[];
  devices: DeviceSummary;
  options: {
    encodings: string[];
    bookExtensions: string[];
    modelExtension: string;
    methods: Settings['method'][];
    defaultSettings: Settings;
  };
}

export type Api = { [Name in CallName]: (request: CallRequest<Name>) => Promise<CallAnswer<Name>> };

/** What the service tells every page unasked. */
export interface PageEvents {
  /** The overview is out of date. */
  changed(): void;
  advanced(jobId: number, progress: Progress): void;
}
