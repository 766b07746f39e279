// The thread for work on a book's whole index, so that a slow count holds up neither the service nor the Reader.
import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import { createBirpc } from 'birpc';
import type { Paged } from '../../contract/counts.ts';
import type { Checked } from '../../contract/requests.ts';
import { wire } from '../../contract/wire.ts';
import { openWorkspace } from '../../store/workspace.ts';
import { removeBook } from '../books.ts';
import { collocates, concordance, hitCount } from '../counting/concordance.ts';
import { chapterTable, dispersion } from '../counting/distribution.ts';
import { frequencies, keywords } from '../counting/frequencies.ts';
import { otherCuts } from '../counting/other-cuts.ts';
import { exportTable } from '../counting/table-export.ts';
import { reviewQueue } from '../review/queue.ts';
import { channelOf, type ThreadData } from './thread.ts';

const workspace = openWorkspace((workerData as ThreadData).workspace);
const removals: Promise<void>[] = [];

function paged<Table extends { rows: unknown[] }>(
  { offset, limit }: { offset: number; limit: number },
  count: () => Table,
): Paged<Table> {
  const table = workspace.read(count);
  return { ...table, rows: table.rows.slice(offset, offset + limit), total: table.rows.length };
}

const functions = {
  frequencies: (request: Checked<'frequencies'>) => paged(request, () => frequencies(workspace, request)),
  keywords: (request: Checked<'keywords'>) => paged(request, () => keywords(workspace, request)),
  chapterTable: (request: Checked<'chapterTable'>) => paged(request, () => chapterTable(workspace, request)),
  dispersion: (request: Checked<'dispersion'>) => workspace.read(() => dispersion(workspace, request)),
  hitCount: (request: Checked<'hitCount'>) => workspace.read(() => hitCount(workspace, request)),
  concordance: (request: Checked<'concordance'>) => workspace.read(() => concordance(workspace, request, request)),
  collocates: (request: Checked<'collocates'>) => paged(request, () => collocates(workspace, request)),
  otherCuts: (request: Checked<'otherCuts'>) => paged(request, () => otherCuts(workspace, request)),
  exportTable: ({ question, format }: Checked<'exportTable'>, path: string) =>
    exportTable(workspace, question, format, path),

  doubts: (request: Checked<'doubts'>) => workspace.read(() => reviewQueue(workspace, request)),
  removeBook(bookId: number): Promise<void> {
    const removal = removeBook(workspace, bookId);
    removals.push(removal);
    return removal;
  },

  async close(): Promise<void> {
    await Promise.allSettled(removals);
    workspace.close();
  },
};

export type CountingThread = typeof functions;

createBirpc(functions, wire(channelOf(parentPort as MessagePort)));
