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

/** What a page connects to. A call may have, after its request, a number for its `asker`. */
export interface PageApi extends Api {
  /** Stops that asker's counts, parsing, backup or restore, or all the page's counts. A stopped call changes nothing. */
  abandon(asker?: number): void;
}

/** What the service tells every page unasked. */
export interface PageEvents {
  /** The overview is out of date. */
  changed(): void;
  advanced(jobId: number, progress: Progress): void;
}

/** What it tells one page. */
export interface OwnEvents {
  /** Whether the page's questions to the counting thread are keeping it waiting. */
  slow(isSlow: boolean): void;
  /** What share of that asker's parsing, backup or restore is done. */
  progressed(asker: number, fraction: number): void;
}
