import { basename, extname } from 'node:path';
import { subjects } from '../../contract/jobs.ts';
import type { EncoderChoice, Output } from '../../contract/requests.ts';
import { countBatchFiles, saveBatchFile, selectBatchFiles } from '../../store/batch-files.ts';
import { findBook } from '../books.ts';
import { findEncoder } from '../encoders-manage.ts';
import { checkEncoderFolder } from '../encoders-sources.ts';
import { encoderPlace } from '../encoders.ts';
import { planBatch } from '../export-batch.ts';
import { describeMethod, exportName, readMetadata } from '../export.ts';
import type { Writing } from '../jobs/tasks.ts';
import { checkNameIsFree } from '../models-unfinished.ts';
import { findModel } from '../models.ts';
import type { Context, Handlers } from './handlers.ts';

type Methods =
  | 'exportName'
  | 'describeMethod'
  | 'startExport'
  | 'startBatch'
  | 'startComparison'
  | 'startEvaluation'
  | 'startTraining'
  | 'pauseJob'
  | 'resumeJob'
  | 'removeJob'
  | 'jobDestination'
  | 'batchReport'
  | 'exportWarnings'
  | 'comparison'
  | 'evaluation';

export function jobHandlers({ workspace, places, queue }: Context): Handlers<Methods> {
  const pathsOf = (handles: string[]): Promise<string[]> => Promise.all(handles.map((each) => places.sourcePath(each)));

  async function folderOf(choice: EncoderChoice): Promise<string> {
    if ('key' in choice) return encoderPlace(workspace, findEncoder(workspace, choice.key));
    const folder = await places.sourcePath(choice.handle);
    checkEncoderFolder(folder);
    return folder;
  }

  async function writingOf({ destination, metadata, ...options }: Output): Promise<Writing> {
    return {
      ...options,
      destination: await places.destinationPath(destination),
      metadata: metadata ? await readMetadata(await places.sourcePath(metadata)) : undefined,
    };
  }

  return {
    exportName: ({ bookId, format }) => exportName(findBook(workspace, bookId).name, format),
    describeMethod: ({ bookId, model, domain }) =>
      describeMethod(workspace, bookId, { model: findModel(workspace, model), domain }),

    async startExport({ output, ...request }) {
      const writing = await writingOf(output);
      // The user has already agreed to replace a file that they named, but not the files inside a folder.
      writing.overwrite ||= !writing.byChapter;
      for (const { id, kind, state } of queue.list()) if (kind === 'export' && state === 'done') await queue.remove(id);
      return queue.add({ kind: 'export', ...request, writing }, findBook(workspace, request.bookId).name);
    },

    async startBatch({ handles, output, ...request }) {
      const [paths, writing] = [await pathsOf(handles), await writingOf(output)];
      const { skipped, ...plan } = await planBatch(paths, writing.destination, writing);
      const title =
        paths
          .slice(0, 3)
          .map((path) => basename(path))
          .join(', ') + (paths.length > 3 ? ' …' : '');
      const files = [
        ...plan.tasks.map(({ name, input }) => ({ name: name + extname(input), state: 'waiting' as const })),
        ...skipped.map((path) => ({ name: basename(path), state: 'skipped' as const })),
      ];
      return queue.add({ kind: 'batch', ...request, ...plan, writing }, title, '', (id) =>
        files.forEach((file, position) => saveBatchFile(workspace.db, id, { ...file, position, notes: [] })),
      );
    },

    startComparison(request) {
      const subject = subjects.comparison(
        findModel(workspace, request.model).checksum,
        request.bookId,
        request.domains,
      );
      return queue.add({ kind: 'compare', ...request }, findBook(workspace, request.bookId).name, subject);
    },

    async startEvaluation({ gold, subject, ...request }) {
      const path = await places.sourcePath(gold);
      return queue.add({ kind: 'evaluate', ...request, gold: path }, basename(path), subject);
    },

    async startTraining({ corpora, dev, recipe, encoder, ...request }) {
      const paths = {
        corpora: await pathsOf(corpora),
        dev: await places.sourcePath(dev),
        recipe: recipe && (await places.sourcePath(recipe)),
        encoder: encoder && (await folderOf(encoder)),
      };
      checkNameIsFree(workspace, request.name);
      return queue.add({ kind: 'train', ...request, ...paths }, request.name, `training ${request.name}`);
    },

    pauseJob: ({ id }) => queue.pause(id),
    resumeJob: ({ id }) => queue.resume(id),
    removeJob: ({ id }) => queue.remove(id),

    jobDestination({ id }) {
      const { kind, writing } = queue.taskOf(id, 'export', 'batch');
      return places.recallDestination(writing.destination, kind === 'batch' || writing.byChapter ? 'folder' : 'file');
    },
    batchReport: ({ id, offset, limit }) => ({
      counts: countBatchFiles(workspace.reader, id),
      files: selectBatchFiles(workspace.reader, id, offset, limit),
    }),
    exportWarnings: ({ id }) => queue.resultOf(id, 'export'),
    comparison: ({ id }) => queue.resultOf(id, 'compare'),
    evaluation: ({ id }) => queue.resultOf(id, 'evaluate'),
  };
}
