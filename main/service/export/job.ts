import { readFile } from 'node:fs/promises';
import type { Progress } from '../../contract/jobs.ts';
import type { Wording } from '../../contract/problem.ts';
import { sha256 } from '../../engine/checksum.ts';
import { exportProblems } from '../../engine/errors/exports.ts';
import { jobNotices } from '../../engine/errors/jobs.ts';
import { Problem } from '../../engine/errors/problem.ts';
import { type BatchFile, saveBatchFile, selectWaitingFiles } from '../../store/batch-files.ts';
import { findBook } from '../books/books.ts';
import { keepReadingsOfBook } from '../checking/readings.ts';
import { openUserTagger } from '../corrections/user-tagger.ts';
import { hasChanged } from '../jobs/inputs.ts';
import type { JobContext, TaskOf } from '../jobs/tasks.ts';
import { Taggers } from '../models/taggers.ts';
import { charactersIn, exportFile } from './batch.ts';
import { exportWithIndex } from './book.ts';

export async function runExport(
  { model, domain, bookId, writing }: TaskOf<'export'>,
  context: JobContext,
): Promise<Wording[]> {
  const { workspace, threads, signal } = context;
  const { checksum } = findBook(workspace, bookId);
  // The Library keeps no path to a book's own file, so that file is known by its content.
  const existing = await readFile(writing.destination).catch(() => undefined);
  if (existing && sha256(existing) === checksum) throw exportProblems.outputIsInput(writing.destination);

  const taggers = new Taggers(workspace, threads);
  await keepReadingsOfBook(workspace, taggers, { model, domain, bookId }).finally(() => taggers.close());

  const options = { ...writing, signal, onProgress: (fraction: number) => context.report({ fraction }) };
  const reading = { model, domain, bookId, threads };
  return (await exportWithIndex(workspace, reading, writing.destination, options)).warnings;
}

/** Goes on from the first file that has no outcome yet. One bad file doesn't stop the rest. */
export async function runBatch(task: TaskOf<'batch'>, context: JobContext): Promise<void> {
  const { model, domain, encoding, tasks, inputs, writing } = task;
  const { id, workspace, signal } = context;
  const characters = await charactersIn(tasks);
  const tagger = await openUserTagger(workspace, { model, domain, characters, ...(await context.runtime()) });
  try {
    for (const { position, name } of selectWaitingFiles(workspace.reader, id)) {
      const progressAt = (share: number): Progress => ({
        fraction: (position + share) / tasks.length,
        records: position,
        step: { en: name, zh: name },
      });
      await context.yieldProgress(progressAt(0));
      const options = {
        ...writing,
        encoding,
        inputs,
        signal,
        onProgress: (share: number) => context.report(progressAt(share)),
      };
      const notes = hasChanged(task, tasks[position].input) ? [jobNotices.taggedAsChanged(name)] : [];
      const outcome = await exportFile(workspace, tasks[position], tagger, options).then(
        ({ warnings }) => ({ state: 'done' as const, notes: [...notes, ...warnings] }),
        failed,
      );
      workspace.write((db) => saveBatchFile(db, id, { position, name, ...outcome }));
    }
  } finally {
    await tagger.close();
  }
}

function failed(error: unknown): Pick<BatchFile, 'state' | 'notes'> {
  if (!(error instanceof Problem)) throw error;
  return { state: 'failed', notes: [error.wording] };
}
