// All that a page can ask of the service. Each method takes one request (requests.ts) and has one answer, given here.
import type { Book, Chapter, Paragraph, Passage, Preview, Span } from './books.ts';
import type { CorrectionAnswers } from './corrections.ts';
import type { CountAnswers, SavedGroup, Subcorpus } from './counts.ts';
import type { DeviceSummary } from './devices.ts';
import type { EncoderSummary } from './encoders.ts';
import type { Destination } from './host.ts';
import type { BatchReport, Job, Progress } from './jobs.ts';
import type { DomainProfile, Iteration, ModelSummary, Run, SelectedSentence, Settings } from './models.ts';
import type { Wording } from './problem.ts';
import type { Method, Request } from './requests.ts';
import type { Comparison, Evaluation, Gain } from './results.ts';

export interface Overview {
  books: Book[];
  models: ModelSummary[];
  /** Models that are in the workspace but can't be used. */
  unreadable: { name: string; why: Wording }[];
  encoders: EncoderSummary[];
  subcorpora: Subcorpus[];
  groups: SavedGroup[];
  /** Changes whenever a count may have. */
  countsStamp: string;
  /** The newest first. */
  runs: Run[];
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

/** A method that is not named here answers nothing. */
interface Answers extends CorrectionAnswers, CountAnswers {
  overview: Overview;

  booksInFolder: string[];
  previewBook: Preview;
  addBook: Book;
  chapters: Chapter[];
  passages: Passage[];

  /** The span, cut into pieces that are each quick to tag. */
  pages: Span[];
  readPage: Paragraph[];
  tagPassage: Paragraph[];

  domains: DomainProfile[];

  /** In seconds. */
  estimateAdaption: number;
  /** The new run's id. */
  startAdaption: number;
  iterations: Iteration[];
  gains: Gain[];
  selections: SelectedSentence[];

  exportName: string;
  describeMethod: Wording;
  /** Each of these answers with the new job's id. */
  startExport: number;
  startBatch: number;
  startComparison: number;
  startEvaluation: number;
  startTraining: number;
  startDownload: number;

  jobDestination: Destination;
  batchReport: BatchReport;
  exportWarnings: Wording[];
  comparison: Comparison;
  evaluation: Evaluation;
}

export type Answer<M extends Method> = M extends keyof Answers ? Answers[M] : unknown;

export type Api = { overview(): Promise<Overview> } & {
  [M in Exclude<Method, 'overview'>]: (request: Request<M>) => Promise<Answer<M>>;
};

/** What the service tells every page unasked. */
export interface PageEvents {
  /** The overview is out of date. */
  changed(): void;
  advanced(jobId: number, progress: Progress): void;
}
