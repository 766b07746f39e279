import { basename } from 'node:path';
import type { bookCalls } from '../../contract/calls/books.ts';
import type { Checked } from '../../contract/calls/index.ts';
import { exportProblems } from '../../engine/errors/exports.ts';
import type { FileOrBytes } from '../../engine/formats/read/bytes.ts';
import { partOf } from '../../engine/progress.ts';
import { joinAdditions } from '../../store/history.ts';
import type { Contexts, Handlers } from '../rpc/context.ts';
import { previewOf } from './arrivals.ts';
import { addBook, bookSentences, type ReadBook, removeBook, renameBook } from './books.ts';
import { findCharacters } from './find.ts';
import { excludePassage, includePassage, listChapters, setChapters } from './outline.ts';
import { listPassages } from './passages.ts';
import { pagesOf } from './reader.ts';
import { eraseBook, freeSpace, restoreBook } from './removal.ts';

/** `share` is how much of the call's work this is. */
async function read(
  { source, encoding }: Checked<'previewBook'>,
  { handles, folders, arrivals, onProgress }: Contexts['parsing'],
  share: number,
): Promise<ReadBook> {
  onProgress(0);
  const from = (file: FileOrBytes): Promise<ReadBook> => arrivals.read(file, encoding, partOf(onProgress, 0, share));
  if (!('handle' in source)) return from({ name: source.name, bytes: Buffer.from(source.text) });
  const path = await handles.sourcePath(source.handle);
  return from(source.member === undefined ? path : await folders.pathOf(path, source.member));
}

export const bookHandlers: Handlers<typeof bookCalls> = {
  async booksInFolder({ handle }, { handles, folders }) {
    const path = await handles.sourcePath(handle);
    const books = await folders.list(path);
    if (books.length === 0) throw exportProblems.noBooksFound(basename(path));
    return books;
  },
  async previewBook(request, context) {
    return previewOf(await read(request, context, 0.8), partOf(context.onProgress, 0.8, 1));
  },
  async addBook({ after, ...request }, context) {
    const file = await read(request, context, 0.05);
    context.arrivals.forget();
    const book = addBook(context.workspace, file, partOf(context.onProgress, 0.05, 1));
    if (after) context.workspace.write((db) => joinAdditions(db, [after, book.id]));
    return book;
  },
  renameBook: ({ bookId, name }, { workspace }) => renameBook(workspace, bookId, name),
  removeBook: ({ bookId }, { workspace }) => removeBook(workspace, bookId),
  restoreBook: ({ bookId }, { workspace }) => restoreBook(workspace, bookId),
  eraseBook: ({ bookId }, { workspace }) => eraseBook(workspace, bookId),
  freeSpace: (_, { workspace }) => freeSpace(workspace),

  chapters: ({ bookId }, { workspace }) => listChapters(workspace, bookId),
  setChapters: ({ bookId, chapters }, { workspace }) => setChapters(workspace, bookId, chapters),
  passages: ({ bookId }, { workspace, onProgress }) => listPassages(workspace, bookId, onProgress),
  setExcluded: ({ bookId, span, excluded }, { workspace }) =>
    (excluded ? excludePassage : includePassage)(workspace, bookId, span),

  openModel: (choice, { taggers }) => taggers.prepare(choice),
  pages: ({ bookId, span }, { workspace }) => pagesOf(bookSentences(workspace, bookId, span)),
  readPage: (request, { reader }) => reader.readPage(request),
  findCharacters: ({ bookId, text }, { workspace }) => findCharacters(bookSentences(workspace, bookId), text),
  tagPassage: (request, { reader }) => reader.tagPassage(request),
};
