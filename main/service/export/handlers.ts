import { basename, extname } from 'node:path';
import type { exportCalls, Output } from '../../contract/calls/export.ts';
import { exportName } from '../../engine/formats/writers.ts';
import { countBatchFiles, saveBatchFile, selectBatchFiles } from '../../store/batch-files.ts';
import { findBook } from '../books/books.ts';
import { keepReadingsOfBook } from '../checking/readings.ts';
import type { Handles } from '../host.ts';
import type { Writing } from '../jobs/tasks.ts';
import { findModel } from '../models/models.ts';
import type { Handlers } from '../rpc/context.ts';
import { planBatch } from './batch.ts';
import { readMetadata } from './book.ts';
import { describeMethod } from './method.ts';

async function writingOf({ destination, metadata, ...options }: Output, handles: Handles): Promise<Writing> {
  return {
    ...options,
    destination: await handles.destinationPath(destination),
    metadata: metadata ? await readMetadata(await handles.sourcePath(metadata)) : undefined,
  };
}

export const exportHandlers: Handlers<typeof exportCalls> = {
  exportName: ({ bookId, format }, { workspace }) => exportName(findBook(workspace, bookId).name, format),
  async describeMethod({ bookId, model, domain }, { workspace, taggers }) {
    await keepReadingsOfBook(workspace, taggers, { bookId, model, domain });
    return describeMethod(workspace, bookId, { model: findModel(workspace, model), domain });
  },

  async startExport({ output, ...request }, { workspace, handles, queue }) {
    const writing = await writingOf(output, handles);
    // The user has already agreed to replace a file that they named, but not the files inside a folder.
    writing.overwrite ||= !writing.byChapter;
    for (const { id, kind, state } of queue.list()) if (kind === 'export' && state === 'done') await queue.remove(id);
    return queue.add({ kind: 'export', ...request, writing }, findBook(workspace, request.bookId).name);
  },
  exportWarnings: ({ id }, { queue }) => queue.resultOf(id, 'export'),

  async startBatch({ handles: sources, output, ...request }, { workspace, handles, queue }) {
    const paths = await Promise.all(sources.map((each) => handles.sourcePath(each)));
    const writing = await writingOf(output, handles);
    const { skipped, ...plan } = await planBatch(paths, writing.destination, writing);
    const names = paths.slice(0, 3).map((path) => basename(path));
    const title = names.join(', ') + (paths.length > 3 ? ' …' : '');
    const files = [
      ...plan.tasks.map(({ name, input }) => ({ name: name + extname(input), state: 'waiting' as const })),
      ...skipped.map((path) => ({ name: basename(path), state: 'skipped' as const })),
    ];
    return queue.add({ kind: 'batch', ...request, ...plan, writing }, title, '', (id) =>
      files.forEach((file, position) => saveBatchFile(workspace.db, id, { ...file, position, notes: [] })),
    );
  },
  batchReport: ({ id, offset, limit }, { workspace }) => ({
    counts: countBatchFiles(workspace.reader, id),
    files: selectBatchFiles(workspace.reader, id, offset, limit),
  }),

  jobDestination({ id }, { handles, queue }) {
    const { kind, writing } = queue.taskOf(id, 'export', 'batch');
    return handles.recallDestination(writing.destination, kind === 'batch' || writing.byChapter ? 'folder' : 'file');
  },
};
