import type { Overview } from '../contract/api.ts';
import type { overviewCalls } from '../contract/calls/overview.ts';
import { METHODS, settingsSchema } from '../engine/adaption/settings.ts';
import { BOOK_EXTENSIONS } from '../engine/formats/book.ts';
import { selectRuns } from '../store/runs.ts';
import { selectStamp } from '../store/stamps.ts';
import { selectSubcorpora } from '../store/subcorpora.ts';
import { selectGroups } from '../store/word-groups.ts';
import { ENCODINGS, listBooks } from './books/books.ts';
import { listRemovedBooks } from './books/removal.ts';
import { countsStamp } from './counts/stamp.ts';
import { historyOf } from './history/history.ts';
import { listEncoders } from './models/encoders/manage.ts';
import { PACK_EXTENSION } from './models/manage.ts';
import { findModel, listModels } from './models/models.ts';
import { summariesOf } from './models/summaries.ts';
import type { Contexts, Handlers } from './rpc/context.ts';

const OPTIONS: Overview['options'] = {
  encodings: ENCODINGS,
  bookExtensions: [...BOOK_EXTENSIONS.keys(), '.conllu'].map((extension) => extension.slice(1)),
  modelExtension: PACK_EXTENSION.slice(1),
  methods: [...METHODS],
  defaultSettings: settingsSchema.parse({}),
};

export const overviewHandlers: Handlers<typeof overviewCalls> = {
  overview: (known, context) => context.keeper.ifSound(() => overviewOf(context, known?.booksStamp)),
  pauseJob: ({ id }, { queue }) => queue.pause(id),
  resumeJob: ({ id }, { queue }) => queue.resume(id),
  removeJob: ({ id }, { queue }) => queue.remove(id),
};

function overviewOf({ workspace, queue, devices }: Contexts['service'], knownBooks?: string): Overview {
  // The stamp is read first, so that a book that is added meanwhile leaves it out of date.
  const booksStamp = selectStamp(workspace.reader, 'books');
  const books = booksStamp === knownBooks ? undefined : listBooks(workspace);
  const { models, unreadable } = listModels(workspace);
  // Without any model there is nothing to show but the reason.
  if (models.length === 0) findModel(workspace);
  return {
    books,
    booksStamp,
    removedBooks: listRemovedBooks(workspace),
    history: historyOf(workspace),
    models: summariesOf(workspace, models),
    unreadable,
    encoders: listEncoders(workspace, models),
    subcorpora: selectSubcorpora(workspace.reader),
    groups: selectGroups(workspace.reader),
    countsStamp: countsStamp(workspace, models),
    runs: selectRuns(workspace.reader),
    jobs: queue.list(),
    devices: devices.summary(),
    options: OPTIONS,
  };
}
