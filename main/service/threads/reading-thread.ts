// The thread for what a user waits for: work too slow for the service's own thread, and too short to be a job.
import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import { createBirpc } from 'birpc';
import type { Span } from '../../contract/books.ts';
import type { Checked } from '../../contract/requests.ts';
import { wire } from '../../contract/wire.ts';
import { openWorkspace } from '../../store/workspace.ts';
import { startAdaption } from '../adapt.ts';
import { addBook, bookSentences } from '../books.ts';
import { exportModel, importModel } from '../models-manage.ts';
import { type BookPlace, listPassages, previewOf, readPlace } from '../reading/arrivals.ts';
import { pagesOf } from '../reading/pages.ts';
import { Reader } from '../reading/reader.ts';
import { profileDomains } from '../reading/runs.ts';
import { Taggers } from '../reading/taggers.ts';
import { correcting } from './correcting.ts';
import { channelOf, type ThreadData } from './thread.ts';

const data = workerData as ThreadData;
const workspace = openWorkspace(data.workspace);
const taggers = new Taggers(workspace, data.threads);
const reader = new Reader(workspace, taggers);

const functions = {
  preview: async (place: BookPlace) => previewOf(await readPlace(place)),
  add: async (place: BookPlace) => addBook(workspace, await readPlace(place)),
  passages: (bookId: number) => listPassages(workspace, bookId),

  pages: (bookId: number, span: Span) => pagesOf(bookSentences(workspace, bookId, span)),
  readPage: (request: Checked<'readPage'>) => reader.readPage(request),
  tagPassage: (request: Checked<'tagPassage'>) => reader.tagPassage(request),
  ...correcting(workspace, taggers),

  recordRun: ({ bookIds, ...request }: Checked<'startAdaption'>) => startAdaption(workspace, request, bookIds),
  domains: (model: string) => profileDomains(workspace, model),
  exportModel: (model: string, path: string) => exportModel(workspace, model, path, true),
  importModel: (path: string, name: string) => importModel(workspace, path, name),

  async close(): Promise<void> {
    await taggers.close();
    workspace.close();
  },
};

export type ReadingThread = typeof functions;

createBirpc(functions, wire(channelOf(parentPort as MessagePort)));
