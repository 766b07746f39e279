// What a job is to do, as the queue stores it. Unlike a request, a task names real paths, so no page ever sees one.
import type { Output } from '../../contract/calls/export.ts';
import type { Choice } from '../../contract/calls/parts.ts';
import type { Progress } from '../../contract/jobs.ts';
import type { Wording } from '../../contract/problem.ts';
import type { Comparison, Evaluation } from '../../contract/results.ts';
import type { Metadata } from '../../engine/formats/metadata.ts';
import type { RuntimeOptions } from '../../engine/runtime/compile.ts';
import type { Workspace } from '../../store/workspace.ts';
import type { BatchPlan } from '../export/batch.ts';
import type { EncoderRecord } from '../models/encoders/encoders.ts';
import type { SystemProxy } from '../models/encoders/proxy.ts';

export interface Writing extends Omit<Output, 'metadata'> {
  metadata?: Metadata;
}

/** What a task's books were called, and each file's size and time, when it was queued. */
interface Given {
  books: { id: number; name: string }[];
  files: Record<string, string | undefined>;
}

export type Task = Work & { given?: Given };

type Work =
  | { kind: 'adapt'; runId: number }
  | {
      kind: 'train';
      name: string;
      corpora: string[];
      dev: string;
      recipe?: string;
      encoder?: string;
      encoding?: string;
    }
  | { kind: 'download'; model: string; encoder: EncoderRecord; from?: string; mirror?: string }
  | ({ kind: 'export'; bookId: number; writing: Writing } & Choice)
  | ({ kind: 'batch'; encoding?: string; writing: Writing } & Choice & Omit<BatchPlan, 'skipped'>)
  | ({ kind: 'index'; bookIds: number[] } & Choice)
  | { kind: 'evaluate'; gold: string; encoding?: string; choices: Choice[] }
  | { kind: 'compare'; model: string; bookId: number; domains: string[] };

export type TaskOf<Kind extends Task['kind']> = Extract<Task, { kind: Kind }>;

export interface JobResults {
  export: Wording[];
  evaluate: Evaluation;
  compare: Comparison;
}

/** What a running job has to work with. */
export interface JobContext {
  id: number;
  workspace: Workspace;
  threads?: number;
  /** How its models are to run, by the settings as they are now. */
  runtime(): Promise<RuntimeOptions>;
  systemProxy: SystemProxy;
  /** Aborted when the job is to pause. */
  signal: AbortSignal;
  report(progress: Progress): void;
  /** Reports, lets other jobs have a turn, and throws if the job is to pause. */
  yieldProgress(progress: Progress): Promise<void>;
}
